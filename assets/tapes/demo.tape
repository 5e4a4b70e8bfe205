Output screenshots/demo.gif
Source assets/tapes/settings.tape

Hide
Type "knightpath --seed 5"
Enter
Wait+Screen /6 moves/
Show
Sleep 3s
Up@140ms 5
Right@140ms 2
Sleep 500ms
Space
Sleep 3.2s
Down@140ms 4
Sleep 500ms
Space
Sleep 4.4s
