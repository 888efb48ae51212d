### Letting other devices reach the computer that runs Deckhands.

## On the Wi-Fi. Each button asks first, with a title, a text and a button that says yes.

web-sharing-wifi-open = Let friends in
web-sharing-wifi-too = Open it to the Wi-Fi too
web-sharing-wifi-open-title = Open Deckhands to your Wi-Fi?
web-sharing-wifi-open-text = Anyone on this computer's network can then use Deckhands here, and join a table if they have its code. Nothing else on the computer is opened. It is not encrypted, so do it on a network that you trust, and say yes if your firewall asks. You can close it again.
web-sharing-wifi-open-yes = Yes, let them in
web-sharing-wifi-close = Close it to the Wi-Fi
web-sharing-wifi-close-title = Close Deckhands to your Wi-Fi?
web-sharing-wifi-close-text = Everyone who came that way is cut off at once. Their seats are kept, and they are back when you let them in again.
web-sharing-wifi-close-yes = Yes, close it

## Through a tunnel

web-sharing-tunnel-open = Invite friends anywhere
web-sharing-tunnel-open-title = Get a link through Cloudflare?
web-sharing-tunnel-open-text = The company Cloudflare will carry the game, free, with no account, under its own terms. It can read what it carries, names and cards included. Anyone who has the link can use Deckhands here, and nothing else on this computer. The link ends when you close it, or stop Deckhands.
web-sharing-tunnel-open-yes = Yes, get a link
web-sharing-tunnel = { $state ->
    [opening] Getting a link from Cloudflare.
    [reconnecting] The connection to Cloudflare is lost. We are trying again.
   *[open] Cloudflare carries the game. A new link can take a minute to start working.
}
# A command follows.
web-sharing-install = That needs Cloudflare's free program, cloudflared. Install it with this line in a terminal, and press the button again.
web-sharing-install-restart = Restart Deckhands before you do.
web-sharing-install-line = The line to type
web-sharing-install-copied = The line is copied.
web-sharing-tunnel-close = Close the link
web-sharing-tunnel-close-title = Close the link for good?
web-sharing-tunnel-close-text = Everyone who came by it is cut off at once. Their seats are kept, but the next link will be another one.
web-sharing-tunnel-close-yes = Yes, close it

## The host is told that the tunnel has a new link, or that a restart has shut their friends out

web-sharing-new-title = Your link has changed
web-sharing-new-text = The old link no longer works, so send your friends this one. Their browsers know nothing of it, but their seats are kept.
# $same is the label web-lobby-same.
web-sharing-new-seats = Whoever still has the table open can paste it there. Anyone else joins again: tap their name among the people, and choose “{ $same }”.
web-sharing-new-unlock = If the table is locked, unlock it for them first.
web-sharing-shut-title = Your friends cannot reach the table
web-sharing-shut-text = Deckhands has been restarted, which closes it to other devices. Their seats are kept.

## For a guest at a tunnel's address

web-sharing-temporary = This address is temporary, so what your browser keeps here will not last. Download any record or cards that you want to keep.
web-sharing-follow = Got a new link?
web-sharing-follow-text = The table's address may have changed. If your host has sent a new link, paste it here. Your seat is handed to that address, so use only a link from your host.
web-sharing-follow-label = The new link
web-sharing-follow-go = Go to my seat
web-sharing-follow-wrong = That is not a new link to table { $code }.
