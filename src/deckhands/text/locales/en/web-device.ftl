### What only the static site says. It runs the games in the browser, with no server.

## How ready it is

web-device-loading = Loading the games
web-device-loaded = Loading the games: { $share }
web-device-no-engine = The games could not be loaded. Check your connection, and reload the page.
web-device-offline = { $state ->
    [ready] Ready to play with no network.
    [fetching] Ready to play. Fetching the rest, for use with no network.
    [outdated] A new version is ready. Your games stay.
    [failed] Not yet ready for use with no network. We will try again.
   *[impossible] This browser cannot keep the site for use with no network.
}
web-device-update = Update now
web-device-install = Put it on your home screen
web-device-install-text = In your browser's menu, choose Install or Add to Home Screen. On an iPhone that is under Share, and the icon starts with no games: export them here, and import them there.

## Playing with others

# A button. Several people take turns on one device.
web-device-host = Pass and play
web-device-lobby = Add each friend below, and pass this device round. A hand stays covered until its owner has it.
web-device-friends = Friends on their own phones
web-device-friends-text = This site cannot host other devices. For that, one of you runs Deckhands on a computer, and sends the others a link. On that computer, install the free program uv, download Deckhands, and type this line in a terminal, in the download's folder.
web-device-get-uv = Get uv
web-device-download = Download Deckhands

## What it keeps

web-device-full = This browser has no room left, so nothing more can be saved. Free some space on the device, or forget an old game.
web-device-refused = This browser does not let Deckhands save, so it cannot keep a game or a draft. Allow this site to store data, or leave private browsing.
web-device-no-game = This game is not on this device. Games stay in the browser that began them, unless you export and import them on the home page.
web-device-no-page = There is no page at this address.
web-device-no-draft = This draft is not on this device.
web-device-play-here = Play it here
web-device-forget-text = { $notes }. The game and its replays are deleted from this device for good.
web-device-kept = Export or import your games
web-device-kept-text = Your games, drafts and results are in this browser alone, and go if you clear its data. A file keeps them safe, or takes them to another device. Importing replaces nothing.
web-device-export = Export everything
web-device-import = Import a file
web-device-imported = Imported. New games: { $games }. New drafts: { $drafts }.
web-device-not-imported = { $file } cannot be imported
web-device-not-a-backup = It is not a file that “Export everything” wrote. A record opens from the home page, and a pack of cards in the editor.
web-device-damaged = It has been cut short or changed. Nothing was imported, so export it again if you can.
web-device-later = It is from a later version of Deckhands. Update this site first.
