"""Loads and saves a catalogue as Weblate does, and prints it: round-trip.py FILE LANGUAGE"""

import sys

from translate.storage.jsonl10n import I18NextV4File

path, language = sys.argv[1:]
catalogue = I18NextV4File()
catalogue.settargetlanguage(language)
with open(path, "rb") as file:
    catalogue.parse(file)
catalogue.serialize(sys.stdout.buffer)
