; Installs for one user, so it needs no administrator. package.sh defines VERSION, BUILD and OUTPUT.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh

!define REGISTRY_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Picket"

Name "Picket and Causeway"
BrandingText "Version ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Picket"
InstallDirRegKey HKCU "${REGISTRY_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey FileDescription "Picket and Causeway Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""
VIAddVersionKey ProductName "Picket"
VIAddVersionKey ProductVersion "${VERSION}"

!define MUI_ICON "${BUILD}/tools/packaging/windows/picket.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_TEXT "Picket and Causeway are now in the Start menu."
!define MUI_FINISHPAGE_RUN "$INSTDIR\picket.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play Picket now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes both games. Your saves, options and roads stay in $APPDATA\picket."

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section Install
  ; An earlier version may have files that this one does not. _?= makes its uninstaller run in place.
  ReadRegStr $0 HKCU "${REGISTRY_KEY}" InstallLocation
  ${If} $0 == $INSTDIR
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${BUILD}/installed/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Picket.lnk" "$INSTDIR\picket.exe"
  CreateShortcut "$SMPROGRAMS\Causeway.lnk" "$INSTDIR\causeway.exe"

  WriteRegStr HKCU "${REGISTRY_KEY}" DisplayName "$(^Name)"
  WriteRegStr HKCU "${REGISTRY_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${REGISTRY_KEY}" DisplayIcon "$INSTDIR\picket.exe"
  WriteRegStr HKCU "${REGISTRY_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${REGISTRY_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${REGISTRY_KEY}" NoModify 1
  WriteRegDWORD HKCU "${REGISTRY_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${REGISTRY_KEY}" EstimatedSize $0
SectionEnd

; A running program cannot be deleted, so these go first, while nothing else has been removed.
!macro DeleteWhenClosed program
  Delete "$INSTDIR\${program}"
  ${While} ${FileExists} "$INSTDIR\${program}"
    ${IfCmd} MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Please close the game first." /SD IDCANCEL IDCANCEL ${||} Abort ${|}
    Delete "$INSTDIR\${program}"
  ${EndWhile}
!macroend

Section Uninstall
  !insertmacro DeleteWhenClosed picket.exe
  !insertmacro DeleteWhenClosed picket.com
  !include "${BUILD}/removal.nsh"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Picket.lnk"
  Delete "$SMPROGRAMS\Causeway.lnk"
  DeleteRegKey HKCU "${REGISTRY_KEY}"
SectionEnd
