"""`python -m libre` is the `libre` command."""

from libre.cli import main

if __name__ == "__main__":
    main(prog_name="libre")
