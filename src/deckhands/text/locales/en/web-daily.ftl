### The daily deal.

web-daily-title = Daily deal
web-daily-of = Daily deal of { $date }
# In a list of notes on a table.
web-daily-note = daily deal
web-daily-about = Everyone gets the same character, rivals and cards today. Your first try counts, and gets no hints. Play it to the end to keep your streak, win or lose.
web-daily-earlier = Finish your first try of { $date }
web-daily-today = { $state ->
    [begun] Under way
    [done] Tried today
   *[other] New today
}
web-daily-streak = { $streak ->
    [one] { $streak } day in a row
   *[other] { $streak } days in a row
}
web-daily-state = { $state ->
    [begun] Your first try is waiting for you.
    [done] Done for today. A new deal comes at midnight.
    [abandoned] Your first try is over. A new deal comes at midnight.
   *[new] You have not tried today's deal.
}
web-daily-play = { $state ->
    [new] Play today's deal
    [begun] Go on with it
   *[other] Play it again, for practice
}
web-daily-not-counted = Only the first try counts, so this one was practice.
web-daily-rematch = Play a random deal
web-daily-abandoned = The match was abandoned
web-daily-abandon-text = { $first ->
    [yes] That ends your first try at this deal, and your streak. You can play it again only for practice.
   *[no] It ends now, with no winner, and cannot be taken up again.
}

## The line to share. $outcome is web-logbook-outcome, and $streak is web-daily-streak.

web-daily-line-label = Your result, to share
web-daily-line = { $place ->
    [1] 🏆
   *[other] ⚓
} Deckhands daily deal, { $game }, { $date }. { $outcome }. 🔥 { $streak }
