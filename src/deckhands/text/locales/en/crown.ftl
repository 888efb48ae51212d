### The Sunken Crown, where a game is chosen and set up.

crown-blurb = Explore islands, rob rivals, and stow your loot before the last sunset.
# $sunsets is the number of the sunset that ends the game.
crown-goal = The most points at sunset { $sunsets } win. Cards score in your boat or carried, never in your hand.
# After a score, and above the chart of scores.
crown-score-unit = points
# What a seat plays.
crown-role-word = captain
# An error in a record's file. [start] is a heading in that file, and stays as it is.
crown-takes-no-start = The Sunken Crown always begins with its set-up, and takes no [start]
# The bots' levels.
crown-bot-easy = Plays sensibly, by rules of thumb.
crown-bot-normal = Knows the odds, and watches the sun.
crown-bot-hard = Tries its moves out before it makes one.
