"""The toolkit: window, loop, input, canvas, text, widgets, sound and speech. It knows nothing of cards."""
