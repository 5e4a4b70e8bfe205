Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 14
Set Width 980
Set Height 540
Set Padding 12
Set Theme "Catppuccin Mocha"
Set Framerate 16
Set TypingSpeed 0
