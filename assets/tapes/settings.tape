Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set Width 900
Set Height 520
Set Padding 12
Set Theme "Catppuccin Mocha"
Set Framerate 16
Set TypingSpeed 0
