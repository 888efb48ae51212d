### Lo que encabeza las reglas de un mazo que cambia los números.

rules-changed = {"**"}Este mazo cambia los números de abajo.** { $changes }
rules-changed-number = { $label }: { $own }, en vez de { $usual }.

rules-house-rule = Se juega con la regla de la casa “{ $label }”. { $about }
