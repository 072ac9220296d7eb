"""One session for each thing a person does. It takes intents and time, and offers a model of what to show."""
