# Sourced by the other scripts. `prepare EXTRA` makes sure that .venv holds the project with that extra.

prepare() {
    venv="$root/.venv"
    stamp="$venv/installed-$1"
    if [ ! -x "$venv/bin/python" ]; then
        python=$(find_python) || { echo "hornet-leader needs Python 3.11 or newer on the PATH." >&2; exit 1; }
        "$python" -m venv --clear "$venv" || { rm -rf "$venv"; exit 1; }
    fi
    if ! cat "$root/pyproject.toml" "$root/constraints.txt" | cmp -s - "$stamp"; then
        echo "Installing into .venv; this takes a minute the first time." >&2
        (cd "$root" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
            --constraint constraints.txt --editable ".[$1]") >&2
        cat "$root/pyproject.toml" "$root/constraints.txt" >"$stamp"
    fi
}

find_python() {
    for name in python3 python python3.15 python3.14 python3.13 python3.12 python3.11; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return 0
        fi
    done
    return 1
}
