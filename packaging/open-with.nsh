; Lists Quintet under "Open with" for photos on Windows. It claims no type, so the player's viewer stays the default.

!define QUINTET_KEY "Software\Classes\Applications\quintet.exe"

!macro FOR_EACH_PHOTO_TYPE STEP
  !insertmacro ${STEP} ".jpg"
  !insertmacro ${STEP} ".jpeg"
  !insertmacro ${STEP} ".png"
  !insertmacro ${STEP} ".webp"
  !insertmacro ${STEP} ".heic"
  !insertmacro ${STEP} ".avif"
  !insertmacro ${STEP} ".jxl"
  !insertmacro ${STEP} ".tif"
  !insertmacro ${STEP} ".tiff"
  !insertmacro ${STEP} ".gif"
  !insertmacro ${STEP} ".bmp"
!macroend

!macro OFFER EXTENSION
  WriteRegStr SHCTX "${QUINTET_KEY}\SupportedTypes" "${EXTENSION}" ""
  WriteRegStr SHCTX "Software\Classes\${EXTENSION}\OpenWithList\quintet.exe" "" ""
!macroend

!macro WITHDRAW EXTENSION
  DeleteRegKey SHCTX "Software\Classes\${EXTENSION}\OpenWithList\quintet.exe"
!macroend

!macro NSIS_HOOK_POSTINSTALL
  WriteRegStr SHCTX "${QUINTET_KEY}\shell\open\command" "" '"$INSTDIR\quintet.exe" "%1"'
  !insertmacro FOR_EACH_PHOTO_TYPE OFFER
!macroend

!macro NSIS_HOOK_POSTUNINSTALL
  DeleteRegKey SHCTX "${QUINTET_KEY}"
  !insertmacro FOR_EACH_PHOTO_TYPE WITHDRAW
!macroend
