import json
import sys
import time

import pytest

from game.ui.kit import windows_speech
from game.ui.kit.speech import ESPEAK, SAY, Speech, Synthesiser, spoken
from game.ui.kit.windows_speech import WindowsSpeech

# Stands in for a speech program: notes what it was given, then "speaks" until the file `go` appears.
SPEAKER = """
import json, pathlib, sys, time
folder, text = pathlib.Path(sys.argv[1]), sys.stdin.buffer.read().decode("utf-8")
name = str(len(text))
(folder / "part").write_text(json.dumps([text, sys.argv[2:]]))
(folder / "part").replace(folder / (name + ".began"))
for _ in range(2000):
    if (folder / "go").exists():
        break
    time.sleep(0.01)
(folder / (name + ".ended")).touch()
"""


def until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("never happened")


@pytest.fixture
def speech(tmp_path):
    listing = (sys.executable, "-c", "print(' 5  en-029\\n 2  en-gb\\n 5  de')")
    speech = Speech(Synthesiser(listing, ESPEAK.read_voices, (sys.executable, "-c", SPEAKER, str(tmp_path))))
    yield speech
    speech.stop()


def test_text_arrives_as_data_in_a_voice_of_its_language(speech, tmp_path):
    text = '--help "Jörg" $HOME; {0}'
    speech.say(text, "en")
    began = tmp_path / f"{len(text)}.began"
    until(began.exists)
    assert json.loads(began.read_text()) == [text, ["-v", "en-gb"]]


def test_new_text_interrupts_the_old(speech, tmp_path):
    speech.say("a", "de")
    until((tmp_path / "1.began").exists)
    speech.say("bb", "de")
    until((tmp_path / "2.began").exists)
    (tmp_path / "go").touch()
    until((tmp_path / "2.ended").exists)
    assert not (tmp_path / "1.ended").exists()


def test_only_listed_languages_have_a_voice(speech):
    until(lambda: speech.has_voice("de") is not None)
    assert (speech.has_voice("de"), speech.has_voice("fr")) == (True, False)


def test_a_missing_program_means_no_voice(tmp_path):
    missing = (str(tmp_path / "none"),)
    speech = Speech(Synthesiser(missing, ESPEAK.read_voices, missing))
    speech.say("Hello", "en")
    until(lambda: speech.has_voice("en") is not None)
    assert speech.has_voice("en") is False


def test_the_listings_of_the_other_systems_are_read():
    mac = "Albert              en_US    # Hello\nBad News            en_US    # Hi\nSamantha            en_US    # Hi\n"
    assert list(SAY.read_voices(mac)) == [("en_US", "Samantha"), ("en_US", "Albert"), ("en_US", "Bad News")]


def test_embedded_commands_are_not_passed_on():
    assert spoken("[[volm 0]]3-5-8\x01") == "volm 0  3 5 8"


# The real speaking process, around a stand-in for the library that notes its calls.
WINDOWS_SPEAKER = """
import os, pathlib, sys, types
folder = pathlib.Path(sys.argv[1])
class Backend:
    voices_count, text = 2, ""
    speaking = property(lambda self: self.text and not (folder / "go").exists())
    def get_voice_language(self, voice): return ("en-GB", "de-DE")[voice]
    def stop(self): self.text = ""
    def speak(self, text):
        if text == "crash": os._exit(3)
        self.text = text
        (folder / f"{self.voice} {text}").touch()
context = types.SimpleNamespace(create=lambda name: Backend())
sys.modules["prism"] = types.SimpleNamespace(Context=lambda: context, BackendId=types.SimpleNamespace(ONE_CORE=1))
from game.ui.kit.windows_speech import main
main()
"""


def test_windows_speaks_in_one_process_and_survives_its_crash(tmp_path):
    speech = WindowsSpeech((sys.executable, "-c", WINDOWS_SPEAKER, str(tmp_path)))
    speech.say("Jörg 3-5-8", "de")
    until((tmp_path / "1 Jörg 3 5 8").exists)
    assert (speech.has_voice("de"), speech.has_voice("fr"), speech.is_speaking) == (True, False, True)
    speech.stop()
    until(lambda: not speech.is_speaking)
    speech.say("Hello", "en")
    until((tmp_path / "0 Hello").exists)
    (tmp_path / "go").touch()
    until(lambda: not speech.is_speaking)
    speech.say("crash", "en")
    until(lambda: speech.has_voice("en") is False)
    assert not speech.is_speaking


@pytest.mark.parametrize("script", ["raise ImportError", "import time; time.sleep(60)"])
def test_a_windows_library_that_fails_or_hangs_means_no_voice(script, monkeypatch):
    monkeypatch.setattr(windows_speech, "STARTING_SECONDS", 0.3)
    speech = WindowsSpeech((sys.executable, "-c", script))
    speech.say("Hello", "en")
    until(lambda: speech.has_voice("en") is False)
    assert not speech.is_speaking
