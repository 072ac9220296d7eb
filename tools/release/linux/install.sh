#!/bin/sh
# Puts Stichfest into this user's applications menu; with --remove, takes it out. Profiles and matches always stay.
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd -P)
share=${XDG_DATA_HOME:-$HOME/.local/share}
program=$share/stichfest-program
entry=$share/applications/stichfest.desktop
file_type=$share/mime/packages/stichfest.xml
icons=$share/icons/hicolor

say() {
    case ${LC_ALL:-${LC_MESSAGES:-${LANG:-}}} in
    de*) echo "$2" ;;
    *) echo "$1" ;;
    esac
}

# Each of these is missing on some desktop, which then needs none.
refresh() {
    update-mime-database "$share/mime" >/dev/null 2>&1 || true
    update-desktop-database "$share/applications" >/dev/null 2>&1 || true
    touch -c "$icons"
}

case $* in
'')
    mkdir -p "${entry%/*}" "${file_type%/*}" "$icons/256x256/apps" "$icons/scalable/apps"
    # The old copy goes only once the new one is whole.
    rm -rf "$program.new"
    cp -RP "$here" "$program.new"
    rm -rf "$program"
    mv "$program.new" "$program"
    cp "$program/stichfest.png" "$icons/256x256/apps/"
    cp "$program/stichfest.svg" "$icons/scalable/apps/"
    cp "$program/stichfest.xml" "$file_type"
    # A .desktop file escapes twice: once inside the quotes, and once for any value.
    quoted=$(printf '%s' "$program/Stichfest" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    {
        grep -v '^Exec=' "$program/stichfest.desktop"
        printf 'Exec=env STICHFEST_WINDOWED=1 "%s" %%f\n' "$quoted"
    } >"$entry"
    refresh
    say "Stichfest is now in your applications menu." "Stichfest steht jetzt in deinem Anwendungsmenü."
    ;;
--remove)
    rm -rf "$program"
    rm -f "$entry" "$file_type" "$icons/256x256/apps/stichfest.png" "$icons/scalable/apps/stichfest.svg"
    refresh
    say "Stichfest is removed. Profiles and matches are kept." "Stichfest ist entfernt. Profile und Partien bleiben."
    ;;
*)
    echo "usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac
