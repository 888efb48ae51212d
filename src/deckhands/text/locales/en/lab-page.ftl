### The page of a balance report.

## Its parts

lab-page-title = { $game }: the balance of { $pack }
# $name is that of the other version of the pack. A list of differences follows.
lab-page-the-change = The change: { $name }
lab-page-more-changes = and { $count } more
lab-page-findings = Findings
lab-page-numbers = The numbers
lab-page-change = What the change does
lab-page-other = All the numbers with the change
lab-page-base = All the numbers without it
# $fair is a percentage.
lab-page-key = Each figure has its 95% interval. In a chart the dot is the figure and the bar is its interval; the shaded band is within { $fair } of par. ▲ and ▼, in colour, mark what is clearly above or below par, allowing for the many comparisons.
lab-page-made-by = Made by Deckhands, which is unofficial.

## Charts

lab-page-in-points = Changes are in percentage points.
lab-page-some-rows = { $shown } of { $rows } rows. The CSV has them all.
lab-page-column-wins = Wins
lab-page-column-share = Share
lab-page-column-number = Mean
lab-page-column-change = Change
lab-page-par = Par
# How many times a thing was counted.
lab-page-cases = Cases
# On an axis, between "-20%" and "+20%". A phone has room for four letters.
lab-page-at-par = par
# Under the heading of a narrow column.
lab-page-par-of = par { $par }
# An interval in a narrow cell.
lab-page-range = { $low }–{ $high }
