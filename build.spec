"""`pyinstaller build.spec` freezes the game for this system into dist/Stichfest, and on a Mac into dist/Stichfest.app."""

import os
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from tools.release import contents, icons, licences, product

scratch = Path(workpath)
icon = icons.write_program_icon(scratch, sys.platform)

analysis = Analysis(
    [str(product.HERE / "start.py")],
    pathex=[SPECPATH],
    binaries=contents.speech_binaries(),
    datas=contents.data_files(),
    hiddenimports=contents.modules(),
    excludes=contents.unused_modules(sys.platform),
    # As files of their own and not inside the program, since the LGPL lets the user replace them.
    module_collection_mode={"pygame": "pyc"},
)
binaries = contents.slimmed(analysis.binaries, sys.platform, scratch)
datas = contents.slimmed(analysis.datas, sys.platform, scratch)
notices = scratch / licences.FILE
notices.write_text(licences.text(name for name, _, _ in binaries + datas), "utf-8")
datas.append((licences.FILE, str(notices), "DATA"))

program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name=product.NAME,
    console=False,
    disable_windowed_traceback=True,
    upx=False,
    icon=icon,
    version=product.windows_version_resource() if sys.platform == "win32" else None,
    codesign_identity=os.environ.get("MACOS_SIGNING_IDENTITY") or None,
)
folder = COLLECT(program, binaries, datas, name=product.NAME, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{product.NAME}.app",
        icon=icon,
        bundle_identifier=product.BUNDLE_ID,
        version=product.VERSION,
        info_plist=product.info_plist(),
    )
