; Stichfest's installer. __init__.py passes TARGET, VERSION, VERSION4, SIZE_KB, FROZEN, PICTURES and OUTPUT.
;
; It starts without administrator's rights. For everyone on the computer, it runs a silent, elevated copy of itself
; and waits, so "Play now" starts the game as the person who double-clicked. The uninstaller does the same.
; The players' data is in %LOCALAPPDATA%\Stichfest, which nothing here touches.

Target ${TARGET}
SetCompressor /SOLID lzma
SetCompressorDictSize 32
ManifestDPIAware true
ManifestSupportedOS Win10
RequestExecutionLevel user
AllowSkipFiles off

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define PROGRAM "$INSTDIR\Stichfest.exe"
!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Stichfest"
!define ENDING_KEY "Software\Classes\.stichfest"
!define TYPE "Stichfest.Record"
!define TYPE_KEY "Software\Classes\${TYPE}"

Name "Stichfest"
OutFile "${OUTPUT}"
BrandingText "Stichfest ${VERSION}"
; Only its last part counts, which "Browse" adds to any folder. .onInit puts the real default in its place.
!define NO_FOLDER "C:\unchosen\Stichfest"
InstallDir "${NO_FOLDER}"

Var ForEveryone    ; 1 or 0
Var IsElevatedCopy ; 1 or 0
Var MayAsk         ; 1 if somebody is there to answer a message box
Var GivenFolder    ; from /D=
Var EveryoneButton

!define MUI_ICON "${PICTURES}\Stichfest.ico"
!define MUI_UNICON "${PICTURES}\Stichfest.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURES}\panel-100.bmp"
!define MUI_CUSTOMFUNCTION_GUIINIT ChoosePanel
!define MUI_ABORTWARNING
!define MUI_ABORTWARNING_TEXT "$(StopQuestion)"

!define MUI_WELCOMEPAGE_TITLE "$(WelcomeTitle)"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME

Page custom ShowWho LeaveWho

!define MUI_PAGE_HEADER_TEXT "$(FolderTitle)"
!define MUI_PAGE_HEADER_SUBTEXT "$(FolderSubtitle)"
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(Folder)"
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE CheckFolder
!insertmacro MUI_PAGE_DIRECTORY

!define MUI_PAGE_HEADER_SUBTEXT "$(OneMoment)"
!define MUI_PAGE_HEADER_TEXT "$(MUI_TEXT_INSTALLING_TITLE)"
!insertmacro MUI_PAGE_INSTFILES

!define MUI_FINISHPAGE_TITLE "$(FinishTitle)"
!define MUI_FINISHPAGE_TEXT "$(Finish)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(PlayNow)"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!insertmacro MUI_PAGE_FINISH

!define MUI_PAGE_HEADER_TEXT "$(MUI_UNTEXT_CONFIRM_TITLE)"
!define MUI_PAGE_HEADER_SUBTEXT "$(RemoveSubtitle)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Remove)"
!insertmacro MUI_UNPAGE_CONFIRM

!define MUI_PAGE_HEADER_TEXT "$(MUI_UNTEXT_UNINSTALLING_TITLE)"
!define MUI_PAGE_HEADER_SUBTEXT "$(OneMoment)"
!insertmacro MUI_UNPAGE_INSTFILES

; Windows's own language picks one, and the first is the fallback.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!include texts.nsh

VIProductVersion "${VERSION4}"
VIAddVersionKey /LANG=0 ProductName "Stichfest"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Stichfest Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

!macro Tell TEXT
  ${If} $MayAsk = 1
    MessageBox MB_OK|MB_ICONEXCLAMATION "${TEXT}"
  ${EndIf}
!macroend

!macro Fail
  SetErrorLevel 2
  Quit
!macroend

; NSIS wants the uninstaller's functions defined apart, with "un." before their names.
!macro SharedFunctions UN
  Function ${UN}ReadFlags
    SetRegView 64
    StrCpy $IsElevatedCopy 0
    StrCpy $MayAsk 1
    ${IfThen} ${Silent} ${|} StrCpy $MayAsk 0 ${|}
    ${GetParameters} $R0
    ClearErrors
    ${GetOptions} $R0 "/Elevated=" $R1 ; one digit for $MayAsk, then the language
    ${IfNot} ${Errors}
      StrCpy $IsElevatedCopy 1
      StrCpy $MayAsk $R1 1
      StrCpy $LANGUAGE $R1 4 1
    ${EndIf}
  FunctionEnd

  Function ${UN}UseScope
    ${If} $ForEveryone = 1
      SetShellVarContext all
    ${Else}
      SetShellVarContext current
    ${EndIf}
  FunctionEnd

  Function ${UN}WaitUntilClosed
    ${DoWhile} ${FileExists} "${PROGRAM}"
      ; A running program cannot be opened for writing.
      ClearErrors
      FileOpen $0 "${PROGRAM}" a
      ${IfNot} ${Errors}
        FileClose $0
        ${Break}
      ${EndIf}
      ${If} $MayAsk = 0
      ${OrIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" IDCANCEL`
        !insertmacro Fail
      ${EndIf}
    ${Loop}
  FunctionEnd

  ; Only what the installer put there: the folder may hold somebody's own files.
  Function ${UN}RemoveInstalled
    Call ${UN}WaitUntilClosed
    SetOutPath "$TEMP"
    ${IfThen} ${FileExists} "${PROGRAM}" ${|} RMDir /r "$INSTDIR\_internal" ${|}
    Delete "${PROGRAM}"
    Delete "$INSTDIR\Licences.txt"
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    ; A newer copy in another folder may have taken over the shortcuts and the registry.
    ReadRegStr $0 SHCTX "${APPS_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
      Delete "$SMPROGRAMS\Stichfest.lnk"
      Delete "$DESKTOP\Stichfest.lnk"
      ReadRegStr $0 SHCTX "${ENDING_KEY}" ""
      ${IfThen} $0 == "${TYPE}" ${|} DeleteRegKey SHCTX "${ENDING_KEY}" ${|}
      DeleteRegKey SHCTX "${TYPE_KEY}"
      DeleteRegKey SHCTX "${APPS_KEY}"
    ${EndIf}
  FunctionEnd
!macroend
!insertmacro SharedFunctions ""
!insertmacro SharedFunctions "un."

Function .onInit
  Call ReadFlags
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    !insertmacro Tell "$(TooOld)"
    !insertmacro Fail
  ${EndIf}
  ${IfThen} $INSTDIR != "${NO_FOLDER}" ${|} StrCpy $GivenFolder $INSTDIR ${|}

  StrCpy $ForEveryone 0
  ReadRegStr $0 HKCU "${APPS_KEY}" InstallLocation
  ReadRegStr $1 HKLM "${APPS_KEY}" InstallLocation
  ${If} $0 == ""
  ${AndIf} $1 != ""
    StrCpy $ForEveryone 1
  ${EndIf}
  ${GetParameters} $R0
  ClearErrors
  ${GetOptions} $R0 "/AllUsers" $R1
  ${IfNotThen} ${Errors} ${|} StrCpy $ForEveryone 1 ${|}
  Call SuggestFolder
FunctionEnd

Function SuggestFolder
  Call UseScope
  ReadRegStr $0 SHCTX "${APPS_KEY}" InstallLocation
  ${If} $GivenFolder != ""
    StrCpy $INSTDIR $GivenFolder
  ${ElseIf} $0 != ""
    StrCpy $INSTDIR $0
  ${ElseIf} $ForEveryone = 1
    StrCpy $INSTDIR "$PROGRAMFILES64\Stichfest"
  ${Else}
    StrCpy $INSTDIR "$LOCALAPPDATA\Programs\Stichfest"
  ${EndIf}
FunctionEnd

; Windows stretches a bitmap coarsely, so there is one for each usual scale.
!macro PanelAbove DPI PERCENT
  ${If} $0 > ${DPI}
    File "/oname=$PLUGINSDIR\modern-wizard.bmp" "${PICTURES}\panel-${PERCENT}.bmp"
  ${EndIf}
!macroend

Function ChoosePanel
  System::Call "user32::GetDpiForWindow(p $HWNDPARENT) i .r0"
  !insertmacro PanelAbove 96 125
  !insertmacro PanelAbove 120 150
  !insertmacro PanelAbove 144 200
  !insertmacro PanelAbove 192 300
FunctionEnd

Function ShowWho
  !insertmacro MUI_HEADER_TEXT "$(WhoTitle)" "$(WhoSubtitle)"
  nsDialogs::Create 1018
  Pop $0
  ${NSD_CreateFirstRadioButton} 10u 10u -20u 12u "$(JustMe)"
  Pop $1
  ${NSD_CreateAdditionalRadioButton} 10u 60u -20u 12u "$(Everyone)"
  Pop $EveryoneButton
  ${NSD_CreateLabel} 22u 24u -32u 28u "$(JustMeDetail)"
  Pop $0
  ${NSD_AddStyle} $0 ${WS_GROUP}
  ${NSD_CreateLabel} 22u 74u -32u 28u "$(EveryoneDetail)"
  Pop $0
  ${IfThen} $ForEveryone = 1 ${|} StrCpy $1 $EveryoneButton ${|}
  ${NSD_Check} $1
  nsDialogs::Show
FunctionEnd

Function LeaveWho
  ${NSD_GetState} $EveryoneButton $0
  ${If} $0 <> $ForEveryone
    StrCpy $ForEveryone $0
    Call SuggestFolder
  ${EndIf}
FunctionEnd

; Stays on the folder page, or ends a silent run.
Function CheckFolder
  ; Other programs have a folder called _internal too, and uninstalling removes it.
  ${If} ${FileExists} "$INSTDIR\_internal\*.*"
  ${AndIfNot} ${FileExists} "${PROGRAM}"
    !insertmacro Tell "$(Occupied)"
    Abort
  ${EndIf}
  ${If} $ForEveryone = $IsElevatedCopy
    ClearErrors
    CreateDirectory "$INSTDIR"
    GetTempFileName $0 "$INSTDIR"
    ${If} ${Errors}
      !insertmacro Tell "$(NotWritable)"
      Abort
    ${EndIf}
    Delete $0
    RMDir "$INSTDIR"
  ${EndIf}
FunctionEnd

; An upgrade leaves no file of the old version behind, wherever that was.
Function RemoveEarlier
  ReadRegStr $0 SHCTX "${APPS_KEY}" InstallLocation
  ${If} $0 != ""
    Push $INSTDIR
    StrCpy $INSTDIR $0
    Call RemoveInstalled
    Pop $INSTDIR
  ${EndIf}
FunctionEnd

Function InstallElevated
  ; This user's own copy would hide the one for everyone. It goes once that is in place.
  SetShellVarContext current
  ReadRegStr $R2 HKCU "${APPS_KEY}" InstallLocation
  ClearErrors
  ExecShellWait runas "$EXEPATH" "/S /AllUsers /Elevated=$MayAsk$LANGUAGE /D=$INSTDIR"
  ${If} ${Errors}
    !insertmacro Tell "$(NotPermitted)"
    !insertmacro Fail
  ${EndIf}
  ; Its exit status cannot be had, but it writes the version last, and has told of any trouble itself.
  ReadRegStr $0 HKLM "${APPS_KEY}" DisplayVersion
  ReadRegStr $1 HKLM "${APPS_KEY}" InstallLocation
  ${If} $0 != "${VERSION}"
  ${OrIf} $1 != $INSTDIR
    !insertmacro Fail
  ${EndIf}
  ${If} $R2 == $INSTDIR
    ; The same folder, so only the entries go.
    WriteRegStr HKCU "${APPS_KEY}" InstallLocation "$PLUGINSDIR\nothing"
  ${EndIf}
  Call RemoveEarlier
FunctionEnd

Function InstallHere
  Call WaitUntilClosed
  Call RemoveEarlier
  ${IfThen} ${FileExists} "${PROGRAM}" ${|} RMDir /r "$INSTDIR\_internal" ${|}

  SetOutPath "$INSTDIR"
  File "${FROZEN}\Stichfest.exe"
  File /r "${FROZEN}\_internal"
  CopyFiles /SILENT "$INSTDIR\_internal\Licences.txt" "$INSTDIR"
  WriteUninstaller "$INSTDIR\Uninstall.exe"

  CreateShortcut "$SMPROGRAMS\Stichfest.lnk" "${PROGRAM}" "" "" 0 SW_SHOWNORMAL "" "$(Tagline)"
  CreateShortcut "$DESKTOP\Stichfest.lnk" "${PROGRAM}" "" "" 0 SW_SHOWNORMAL "" "$(Tagline)"

  WriteRegStr SHCTX "${ENDING_KEY}" "" "${TYPE}"
  WriteRegStr SHCTX "${TYPE_KEY}" "" "$(RecordName)"
  WriteRegStr SHCTX "${TYPE_KEY}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr SHCTX "${TYPE_KEY}\shell\open\command" "" '"${PROGRAM}" "%1"'

  WriteRegStr SHCTX "${APPS_KEY}" DisplayName "Stichfest"
  WriteRegStr SHCTX "${APPS_KEY}" DisplayIcon "${PROGRAM},0"
  WriteRegStr SHCTX "${APPS_KEY}" Publisher "Stichfest"
  WriteRegStr SHCTX "${APPS_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr SHCTX "${APPS_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr SHCTX "${APPS_KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD SHCTX "${APPS_KEY}" EstimatedSize ${SIZE_KB}
  WriteRegDWORD SHCTX "${APPS_KEY}" NoModify 1
  WriteRegDWORD SHCTX "${APPS_KEY}" NoRepair 1
  WriteRegStr SHCTX "${APPS_KEY}" DisplayVersion "${VERSION}"
FunctionEnd

!macro AnnounceFileType
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
  AddSize ${SIZE_KB}
  Call CheckFolder
  ${If} $ForEveryone = 1
  ${AndIf} $IsElevatedCopy = 0
    Call InstallElevated
  ${Else}
    Call InstallHere
  ${EndIf}
  !insertmacro AnnounceFileType
SectionEnd

Function un.onInit
  Call un.ReadFlags
  StrCpy $ForEveryone 0
  ReadRegStr $0 HKLM "${APPS_KEY}" InstallLocation
  ${IfThen} $0 == $INSTDIR ${|} StrCpy $ForEveryone 1 ${|}
  Call un.UseScope
FunctionEnd

Section Uninstall
  ${If} $ForEveryone = 1
  ${AndIf} $IsElevatedCopy = 0
    SetOutPath "$TEMP"
    ClearErrors
    ExecShellWait runas "$EXEPATH" "/S /Elevated=$MayAsk$LANGUAGE _?=$INSTDIR"
    ${If} ${Errors}
      !insertmacro Tell "$(NotPermitted)"
    ${EndIf}
    ${If} ${FileExists} "${PROGRAM}"
      !insertmacro Fail
    ${EndIf}
  ${Else}
    Call un.RemoveInstalled
  ${EndIf}
  !insertmacro AnnounceFileType
SectionEnd
