Output screenshots/demo.gif
Source assets/tapes/settings.tape

Hide
Type "knightpath --seed 5"
Enter
Wait+Screen /6 moves/
Show
Sleep 3.2s
Up@160ms 5
Right@160ms 2
Sleep 300ms
Space
Sleep 3s
Down@130ms 4
Sleep 200ms
Space
Sleep 2.6s
Type "u"
Sleep 500ms
Type "u"
Sleep 500ms
Tab
Sleep 500ms
Type@450ms "......"
Enter
Sleep 5.4s
Tab
Sleep 6.5s
