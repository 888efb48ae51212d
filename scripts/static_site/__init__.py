"""The parts of the static site's build. scripts/build_site.py puts them together."""
