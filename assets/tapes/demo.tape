Output screenshots/demo.gif
Source assets/tapes/settings.tape
Set Framerate 25

Hide
Type "knightpath --seed 5"
Enter
Wait+Screen /6 moves/
Show
Sleep 3s
Up@140ms 1
Right@140ms 2
Sleep 500ms
Space
Sleep 4.2s
Type "u"
Sleep 3.6s
