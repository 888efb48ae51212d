"""Opens a page at a staged position, and finds the spots that a finger would tap."""


def sit(stage, page, scene, *cast):
    staged = stage.stage(scene.match, cast, speed="instant")
    staged.let_in(page.context)
    page.goto(f"{stage.url}/t/{staged.code}")
    return staged


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
