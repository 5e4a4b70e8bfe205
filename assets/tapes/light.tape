Output target/light.gif
Source assets/tapes/settings.tape
Set Theme "Catppuccin Latte"

Type "knightpath generate 8x8 --moves 12 --unique --seed 3 | knightpath --mode play"
Enter
Sleep 600ms
Type@200ms "i i i i "
Sleep 600ms
Type "."
Sleep 400ms
Screenshot screenshots/play.png
Sleep 200ms
Type "q"
