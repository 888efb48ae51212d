### The coach's reasons in Sea of Lies. Each is a sentence without its capital and its full stop.
### $odds is from coach.ftl, such as "about 3 times in 10". $crew is lies-crew, and $who is a rival.

## Counting cards. $some and $every are $count and the number of copies, as words if they are small.

lies-coach-number = { $count ->
    [0] none
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] eleven
   *[12] twelve
}
# Other messages get one of these two as $seen.
lies-coach-in-sight = { $count ->
    [0] { $some } of the { $every } { $cards } is in sight
    [one] { $some } of the { $every } { $cards } is in sight
   *[other] { $some } of the { $every } { $cards } are in sight
}
lies-coach-discarded = { $count ->
    [0] { $some } of the { $every } { $cards } is discarded
    [one] { $some } of the { $every } { $cards } is discarded
   *[other] { $some } of the { $every } { $cards } are discarded
}

## To contest

lies-coach-all-in-sight = all { $every } { $cards } are in sight, so it must be a lie
lies-coach-lie-would-win = { $who } wins if a lie gets through, and it is a lie { $odds }
lies-coach-unlikely-but-loot = it is a lie only { $odds }, but a lie would take the { $crew } of the Main Deck
lies-coach-unlikely-but-free = it is a lie only { $odds }, but a teller who is never contested can lie for free
lies-coach-habitual-liar = { $who } has lied again and again, so it is a lie { $odds }
lies-coach-many-in-sight = { $seen }, so it is a lie { $odds }
lies-coach-likely-and-loot = it is a lie { $odds }, and a lie would take the { $crew } of the Main Deck
lies-coach-likely-and-costly = it is a lie { $odds }, and a caught lie costs { $who } the effect as well as the stake

## To believe

lies-coach-known-card = you know that { $who } had { $tale-a }, so it is true { $odds }
lies-coach-seldom-lies = { $who } has seldom lied, so it is true { $odds }
lies-coach-leave-to-others = it may well be a lie, but a contest helps the whole table, so leave the risk to others
lies-coach-would-hand-game = it is true { $odds }, and a wrong contest would hand { $who } the game
lies-coach-need-your-crew = it may well be a lie, but you need your { $crew } more than you need to stop it
lies-coach-few-in-sight = { $count ->
    [0] { $seen }, and it is true { $odds }
   *[other] only { $seen }, and it is true { $odds }
}
lies-coach-wrong-contest-costs = it is true { $odds }, and a wrong contest costs you { $crew }

## To tell the truth, or to aim a revealed card

lies-coach-truth-wins = it is true, and it wins the game
lies-coach-truth-is-safe = it is safe, and a lie would not bring enough more
lies-coach-truth-draws-contest = someone will contest { $odds }, and the truth then wins you { $count } more crew
lies-coach-best-placed = it leaves you best placed

## To lie

lies-coach-nobody-contests = nobody has the crew to contest, so a lie is safe
lies-coach-must-lie = neither card can be told truly, and it should get through { $odds }
lies-coach-lie-wins = this lie wins the game if it is believed, and it should get through { $odds }
lies-coach-lie-takes-loot = a lie takes the { $crew } of the Main Deck, and it should get through { $odds }
lies-coach-few-discarded = { $seen }, so it should get through { $odds }
lies-coach-worth-the-risk = the effect is worth the risk, and it should get through { $odds }
lies-coach-caught-but-poor = { $count ->
    [0] it will probably be caught, but you have no crew to lose
   *[other] it will probably be caught, but you have { $count } crew to lose
}
lies-coach-caught-but-loot = it will probably be caught, but if it is not, it takes the { $crew } of the Main Deck
lies-coach-caught-but-keep = it will probably be caught, but you keep { $card-a } for a better moment
lies-coach-caught-but-pays = it will probably be caught, but if it is not, it brings more than the truth would

## Added to another $reason

lies-coach-sets-back = { $reason }; it also sets back { $who }, your strongest rival
lies-coach-close-call = { $reason }. It is a close call, so mix up your play
