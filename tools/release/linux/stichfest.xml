<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-stichfest">
    <comment>Stichfest match</comment>
    <comment xml:lang="de">Stichfest-Partie</comment>
    <sub-class-of type="text/plain"/>
    <icon name="stichfest"/>
    <glob pattern="*.stichfest"/>
  </mime-type>
</mime-info>
