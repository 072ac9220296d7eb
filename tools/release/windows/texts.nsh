; Every text that the installer's pages show beyond NSIS's own. This file is UTF-8.

!macro Text NAME ENGLISH GERMAN
  LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
  LangString ${NAME} ${LANG_GERMAN} "${GERMAN}"
!macroend

!insertmacro Text Tagline \
  "Learn and play 3-5-8 and 55" \
  "3-5-8 und 55 lernen und spielen"
!insertmacro Text RecordName \
  "Stichfest match" \
  "Stichfest-Partie"
!insertmacro Text WelcomeTitle \
  "Welcome to Stichfest" \
  "Willkommen bei Stichfest"
!insertmacro Text Welcome \
  "Learn and play the card games 3-5-8 and 55.$\r$\n$\r$\nStichfest needs no internet and no account, and shows no advertising.$\r$\n$\r$\nIf you have played before, your profiles and matches are kept." \
  "Lerne und spiele die Kartenspiele 3-5-8 und 55.$\r$\n$\r$\nStichfest braucht kein Internet und kein Konto und zeigt keine Werbung.$\r$\n$\r$\nWenn du schon gespielt hast, bleiben deine Profile und Partien erhalten."
!insertmacro Text WhoTitle \
  "Who will play?" \
  "Wer wird spielen?"
!insertmacro Text WhoSubtitle \
  "Choose the Windows accounts that get Stichfest." \
  "Wähle, welche Windows-Konten Stichfest bekommen."
!insertmacro Text JustMe \
  "Only for &me" \
  "Nur für &mich"
!insertmacro Text JustMeDetail \
  "Needs no administrator. The whole family can still play here, each with a profile of their own." \
  "Braucht keinen Administrator. Trotzdem kann hier die ganze Familie spielen, alle mit eigenem Profil."
!insertmacro Text Everyone \
  "For &everyone on this computer" \
  "Für &alle an diesem Computer"
!insertmacro Text EveryoneDetail \
  "Choose this if your child has a Windows account of their own. Windows asks for an administrator's permission." \
  "Wähle das, wenn dein Kind ein eigenes Windows-Konto hat. Windows fragt dann nach der Erlaubnis eines Administrators."
!insertmacro Text FolderTitle \
  "Where should Stichfest go?" \
  "Wohin soll Stichfest?"
!insertmacro Text FolderSubtitle \
  "The suggested folder is fine." \
  "Der vorgeschlagene Ordner passt."
!insertmacro Text Folder \
  "Click Install to put Stichfest into this folder. Profiles and matches are stored elsewhere." \
  "Klicke auf Installieren, um Stichfest in diesen Ordner zu legen. Profile und Partien werden woanders gespeichert."
!insertmacro Text OneMoment \
  "This takes only a moment." \
  "Das dauert nur einen Moment."
!insertmacro Text FinishTitle \
  "Stichfest is ready" \
  "Stichfest ist bereit"
!insertmacro Text Finish \
  "You will find it on the desktop and in the Start menu.$\r$\n$\r$\nHave fun!" \
  "Du findest es auf dem Desktop und im Startmenü.$\r$\n$\r$\nViel Spaß!"
!insertmacro Text PlayNow \
  "&Play now" \
  "&Jetzt spielen"
!insertmacro Text StopQuestion \
  "Stop installing Stichfest?" \
  "Willst du die Installation von Stichfest abbrechen?"
!insertmacro Text RemoveSubtitle \
  "Remove the game from this computer." \
  "Entferne das Spiel von diesem Computer."
!insertmacro Text Remove \
  "Profiles and matches are kept, so you can carry on if you install Stichfest again." \
  "Profile und Partien bleiben erhalten. Wenn du Stichfest wieder installierst, kannst du weiterspielen."
!insertmacro Text StillOpen \
  "Stichfest is still open. Close it, then try again. The match in progress is saved." \
  "Stichfest ist noch geöffnet. Schließe es und versuche es noch einmal. Die laufende Partie ist gespeichert."
!insertmacro Text NotWritable \
  "Stichfest cannot be put into this folder. Choose another one, or install for everyone on this computer." \
  "In diesen Ordner kann Stichfest nicht gelegt werden. Wähle einen anderen oder installiere für alle an diesem Computer."
!insertmacro Text Occupied \
  "This folder holds another program. Choose a different one." \
  "In diesem Ordner liegt ein anderes Programm. Wähle einen anderen."
!insertmacro Text NotPermitted \
  "That did not work. Changing Stichfest for everyone on this computer needs an administrator's permission." \
  "Das hat nicht geklappt. Um Stichfest für alle an diesem Computer zu ändern, muss ein Administrator zustimmen."
!insertmacro Text TooOld \
  "Stichfest needs Windows 10 or 11 with 64 bits." \
  "Stichfest braucht Windows 10 oder 11 mit 64 Bit."
