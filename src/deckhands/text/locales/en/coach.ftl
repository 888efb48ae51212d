### What the coaches and the bots of every game share.

## How often something happens, as in "it is a lie about 3 times in 10"

coach-odds = { $tenths ->
    [0] less than 1 time in 10
    [1] about 1 time in 10
    [5] about half the time
    [10] more than 9 times in 10
   *[other] about { $tenths } times in 10
}

## Hints

# The advice to make no move.
coach-wait = Wait
coach-no-move = you have no move just now
coach-cannot-read = the coach cannot read this card: do as it says
coach-no-choice = that seat had no choice to make at this step
coach-no-turn = the bots play on and on, and your turn does not come
coach-too-long = this match takes the coach too long here: download the record, and run: { $command }

## How the simplest bot plays

coach-bot-random = Moves at random.
