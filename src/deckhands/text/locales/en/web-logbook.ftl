### The logbook of the matches that this browser has played.

web-logbook-title = Logbook
web-logbook-matches = { $played ->
    [0] No matches yet
    [one] { $played } match
   *[other] { $played } matches
}
web-logbook-count = { $played ->
    [0] No matches yet
    [one] { $played } match, { $won } won
   *[other] { $played } matches, { $won } won
}
web-logbook-show = Show
web-logbook-part = { $part ->
    [progress] Progress
    [practice] Practice
   *[matches] Matches
}

## The matches

web-logbook-empty = Every match that you finish in this browser will be kept here, with its replay and the coach's report.
web-logbook-outcome = { $place ->
    [1] Won
    [2] 2nd of { $players }
    [3] 3rd of { $players }
   *[other] { $place }th of { $players }
}, with { $game ->
    [sunken-crown] { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
   *[other] { $score } crew
}
web-logbook-game-as = { $game }, as { $role }
# These three are listed with commas.
web-logbook-daily = { $first ->
    [yes] daily deal
   *[no] daily deal for practice
}
web-logbook-against = against { $names }
web-logbook-against-level = against { $names } (bots: { $level })
web-logbook-record = Record
web-logbook-more = Show more
web-logbook-no-such-match = That match is not in this browser's logbook.

## Habits. Each is followed by web-logbook-gap.

web-logbook-habits = Your habits
web-logbook-about-habits = Sound play is what hard bots do among themselves, at tables as large as yours.
web-logbook-habit-lies = You lied in { $times } of your { $occasions } tales.
web-logbook-habit-gets-by = You got by with { $times } of your { $occasions } lies.
web-logbook-habit-contests = You contested { $times } of the { $occasions } tales that you answered.
web-logbook-habit-contests-rightly = You were right in { $times } of your { $occasions } contests.
web-logbook-habit-stops = You chose to stop in { $times } of your { $occasions } explores.
web-logbook-habit-robs = You tried a robbery in { $times } of your { $occasions } turns.
web-logbook-habit-robs-well = You won { $times } of your { $occasions } robberies.
web-logbook-habit-beats-yikes = You beat { $times } of the { $occasions } yikes that you faced.
web-logbook-gap = { $gap ->
    [early] That is too few to tell.
    [more] That is more often than in sound play.
    [less] That is less often than in sound play.
   *[alike] That is in line with sound play.
}
web-logbook-you = You
web-logbook-sound = Sound play

## Wins

web-logbook-levels = Wins by level
web-logbook-mixed = Bots of mixed levels
web-logbook-people = With friends
web-logbook-earlier = Bots, before the logbook began
web-logbook-won-of = { $won } of { $played } won
web-logbook-roles = { $game ->
    [sunken-crown] Captains you have won with: { $won } of { $count }
   *[other] Characters you have won with: { $won } of { $count }
}
web-logbook-not-played = Not played yet

## Practice

web-logbook-about-practice = These are your costliest moves. Each leaves the list once you find a sound move there.
web-logbook-no-practice = There is nothing to practise just now.
web-logbook-coaching = The coach is going through your latest matches...

## Export, import and erasing

web-logbook-keeping = Keeping the logbook
web-logbook-kept-here = The logbook is in this browser alone, and goes if you clear its data. A file keeps it safe, or takes it to another device. Importing adds to what is here.
web-logbook-export = Export
web-logbook-import = Import
web-logbook-imported = Imported. New matches: { $added }. Already here: { $known }.
web-logbook-not-one = It is not a logbook. Choose a file that “Export” wrote on this page. A single record opens from the home page.
web-logbook-later = A later version of Deckhands wrote it. Update Deckhands, and try again.
web-logbook-damaged = The file is damaged or cut short, so nothing was imported. Export it again.
web-logbook-damaged-match = Match { $number } of the { $count } in the file is damaged, so nothing was imported. Export it again.
web-logbook-damaged-try = Daily deal { $number } of the { $count } in the file is damaged, so nothing was imported. Export it again.
web-logbook-erase = Erase
web-logbook-erase-title = Erase the logbook?
web-logbook-erase-text = This browser loses every finished match for good, with your habits, your wins, your streaks and your moves to practise. Unfinished games stay.
web-logbook-erase-yes = Yes, erase it
web-logbook-erased = The logbook is erased.
web-logbook-full = This browser has no room left, so the logbook cannot be added to. Free some space on the device.
web-logbook-refused = This browser does not let Deckhands keep a logbook or a streak. Allow this site to store data, or leave private browsing.
web-logbook-left-out = The logbook is not in this file. Export it from its own page.
