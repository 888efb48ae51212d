from deckhands.cli import main

main(prog_name="deckhands")
