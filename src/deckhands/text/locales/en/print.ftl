### The page of cards to print and cut out.

print-too-many-cards = at most { $most } cards can be printed, not { $count }
# In the browser's tab, and the name of a PDF that is saved from it.
print-title = { $pack }: { $game }

## The cover

print-contents = { $cards ->
        [one] { $cards } card
       *[other] { NUMBER($cards, useGrouping: 0) } cards
    } of 63 by 88 mm, on { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    } after this one.
print-step-print = Print on one side, at 100% or actual size, not to fit the page.
print-step-measure = Check that this bar is 100 mm long.
print-step-cut = Cut along the lines, and put each card in a sleeve in front of a playing card.
# $things is a list, such as: a die with 8 sides and a saucer for each player's boat.
print-also-needed = You also need { $things }.
# After a rule number that this pack changes.
print-usually = (usually { $usual })
print-rules = For the rules, run { $command }.
# It explains the marks below.
print-house = What is marked house, we wrote ourselves: the rulebook does not print it.
print-credits = Made with Deckhands, which is unofficial. Icons by Lorc, Delapouite and others, game-icons.net, CC BY 3.0.

## Small marks after a line of one of our cards, which say who wrote it

print-mark-printed = printed
print-mark-partly = partly house
print-mark-house = house
