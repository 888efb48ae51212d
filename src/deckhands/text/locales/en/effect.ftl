### Mistakes in an effect, and warnings about one. Each follows the name of its tale or field.
###
### An effect is typed in English, so keep the words in quotes, such as "then", as they are.
### $phrase, $phrases and $condition are what the owner typed, in quotes.

## An owner can meet these with the menus alone, so name each step as effect-menu.ftl does too.

effect-none-open = one tale must always be open: no "never", "needs" or "copy" in it
effect-two-and-one = "from two" cannot share an effect with a step that has one target
effect-copies-twice = only one side of a choice can "copy a secret"
effect-needs-flip = "if" and "unless" with a kind of card need a "flip a card" earlier in the effect, with no condition of its own
effect-by-hand-empty = "by hand" needs a colon, and then the words to show
effect-by-hand-long = the words after "by hand:" are at most { $most } characters
# One of these two is $step in the next three.
effect-copy = "copy a secret"
effect-reveal = "reveal an excluded card"
effect-must-be-last = { $step } must be the last step
effect-takes-no-condition = { $step } takes no "if" or "unless"
effect-not-with-exclude = { $step } cannot share an effect with "exclude a card"

## Warnings. $copies is how many cards of each kind the pack has.

effect-never-told = can never be told: it needs { $needed } cards of a kind that has { $copies }
effect-never-pays = a step never pays: it counts { $counted } cards of a kind that has { $copies }
effect-moves-nothing = a step moves 0 crew, which changes nothing
effect-over-cap = { $amount } is played as at most { $cap }, the Main Deck's cap
effect-no-contestant = a step never happens: it names the contestant, but is only for when there is none

## Words that are not understood

effect-unknown-steps = { $count ->
    [one] { $phrases } is not a known step
   *[other] { $phrases } are not known steps
}
# It follows the message above, when there is no correction to suggest.
effect-steps-read-like = Use the editor's menus, or write steps like "gain 2" or "steal 1 from the leader". For any other, write "by hand:" and then your own words, but bots ignore such a step
effect-unknown-need = { $phrase } is not a known need: it reads like "needs a discarded hogwash:", with the colon and then the steps
effect-step-missing = a step is missing before or after "then", "or" or a colon
effect-never-alone = "never" must be the whole effect

## Numbers

effect-needs-zero = the number after "needs" must be at least 1
effect-per-zero = the number after "per" must be at least 1
effect-too-many-steps = an effect has at most { $most } steps
effect-step-count = an effect has at most { $most } steps, not { $count }
effect-too-many-choices = an effect offers at most { $most } choices

## Choices

effect-brackets = brackets do not group steps. { $advice }
effect-unclear-or = with several steps in its sentence, "or" can be read in two ways. { $advice }
# This is $advice in the two above.
effect-grouping = Write "A or B. Then C" to do C either way, or "A; or B then C" to do it only after B
effect-unclear-choices = it is not clear where each choice begins: join the steps of one with "then"
effect-choice-without-or = it offers a choice, but has no "or": write "; or" between the sides

## Conditions

effect-two-conditions = a step takes one condition only
effect-condition-alone = { $condition } has no step; a condition tests one thing only
# $condition is "else" or "otherwise".
effect-else-alone = { $condition } needs a step with "if" just before it, and one condition only
effect-unclear-sides = it is not clear whether the condition is for both sides of "or". Give each its own, or write "; or" between them
effect-unclear-comma = { $condition } could belong to the step before it or the one after it: write it at the end of its step, with no comma
effect-unclear-after = it is not clear whether { $condition } is also for { $phrase }: repeat the condition, or begin a new sentence
effect-unclear-before = it is not clear whether the condition of { $phrase } is also for the step before it: repeat the condition, or join the two with "then"

## Who does it, and to whom

effect-unclear-who = it is not clear who is meant in { $phrase }: name them
effect-second-rival = { $phrase } could mean a second rival, but these steps share one: write "that player", or do it by hand
effect-could-be-teller = in { $phrase } it could be the teller. For a rival, write "the leader" or "the poorest"; otherwise, do it by hand
effect-from-whom = { $phrase } does not say from whom: add "from" and who
effect-on-oneself = in { $phrase } a player does it to themselves
effect-swap-with-one = hands can be swapped with one rival only
effect-copy-whose = the teller chooses whose secret to copy: write "copy a secret"
