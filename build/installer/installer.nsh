; Runs after electron-builder has written the association, whose class is its `name` in electron-builder.yml.
; Explorer takes a lone ampersand in a menu for a shortcut key, and the builder leaves the program's path unquoted.
!macro customInstall
  !ifmacrodef registerFileAssociations
    WriteRegStr SHELL_CONTEXT "Software\Classes\Smoke and Honey save\shell\open" "" "Open with Smoke && Honey"
    WriteRegStr SHELL_CONTEXT "Software\Classes\Smoke and Honey save\shell\open\command" "" '"$appExe" "%1"'
  !endif
!macroend
