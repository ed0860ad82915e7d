; Installs for one user, with no administrator. nsis.py defines APP, ICON, VERSION and INSTALLER.
; Saves are in $LOCALAPPDATA\bjgame, which nothing here touches.

; NSIS for Windows comes with 32-bit parts alone, and Wine is often without them.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

Name "Blackjack"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\bjgame"
BrandingText "bjgame ${VERSION}"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\bjgame"
!define SHORTCUT "$SMPROGRAMS\Blackjack.lnk"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Blackjack.exe"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE SimpChinese
LangString RUNNING ${LANG_ENGLISH} "Blackjack is running. Close it, then try again."
LangString RUNNING ${LANG_SPANISH} "Blackjack está abierto. Ciérralo y vuelve a intentarlo."
LangString RUNNING ${LANG_GERMAN} "Blackjack läuft noch. Schließe es und versuche es erneut."
LangString RUNNING ${LANG_FRENCH} "Blackjack est ouvert. Fermez-le, puis réessayez."
LangString RUNNING ${LANG_SIMPCHINESE} "Blackjack 正在运行。请先关闭，然后重试。"

; A running program cannot be opened for writing, and half of its files could not be removed.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

; Only what an installer put there, so that a file which the player keeps beside it stays.
!macro RemoveApp
  !insertmacro WaitUntilClosed Blackjack.exe
  !insertmacro WaitUntilClosed bjgame.exe
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\Blackjack.exe"
  Delete "$INSTDIR\bjgame.exe"
  Delete "$INSTDIR\LICENCES.txt"
!macroend

Section
  !insertmacro RemoveApp
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "${SHORTCUT}" "$INSTDIR\Blackjack.exe"

  WriteRegStr HKCU "${LISTED}" DisplayName "Blackjack"
  WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTED}" DisplayIcon "$INSTDIR\Blackjack.exe"
  WriteRegStr HKCU "${LISTED}" Publisher "The bjgame authors"
  WriteRegStr HKCU "${LISTED}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${LISTED}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTED}" NoModify 1
  WriteRegDWORD HKCU "${LISTED}" NoRepair 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${LISTED}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveApp
  Delete "${SHORTCUT}"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${LISTED}"
SectionEnd
