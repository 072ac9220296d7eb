"""What the systems are told about the program, and what its files are called."""

from pathlib import Path
from typing import Any

from game.storage.files import RECORD_ENDING
from game.text.words import LANGUAGES
from game.version import VERSION as VERSION

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
DIST = ROOT / "dist"
BUILD = ROOT / "build"

NAME = "Stichfest"
BUNDLE_ID = "app.stichfest.Stichfest"
RECORD_TYPE = "app.stichfest.record"
MIME_TYPE = "application/x-stichfest"
OLDEST_MACOS = (11, 0)

_LABELS = {
    ("win32", "amd64"): "Windows-Setup.exe",
    ("win32", "arm64"): "Windows-Setup.exe",  # an x64 Python, emulated, reports the real processor
    ("darwin", "arm64"): "Mac-AppleSilicon.dmg",
    ("darwin", "x86_64"): "Mac-Intel.dmg",
}


def release_file(system: str, machine: str) -> Path:
    """`system` as in sys.platform, `machine` as in platform.machine()."""
    label = f"Linux-{machine}.tar.gz" if system == "linux" else _LABELS[system, machine.lower()]
    return DIST / f"{NAME}-{VERSION}-{label}"


def four_numbers(version: str) -> tuple[int, ...]:
    return (*map(int, version.split(".")), 0, 0, 0)[:4]


def windows_version_resource() -> Any:
    from PyInstaller.utils.win32 import versioninfo as resource

    facts = {
        "CompanyName": NAME,
        "FileDescription": NAME,  # the name in the task manager and under "Open with"
        "FileVersion": VERSION,
        "InternalName": NAME,
        "OriginalFilename": f"{NAME}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    english_unicode = (0x0409, 0x04B0)
    strings = [resource.StringStruct(*fact) for fact in facts.items()]
    return resource.VSVersionInfo(
        ffi=resource.FixedFileInfo(filevers=four_numbers(VERSION), prodvers=four_numbers(VERSION)),
        kids=[
            resource.StringFileInfo([resource.StringTable("{:04X}{:04X}".format(*english_unicode), strings)]),
            resource.VarFileInfo([resource.VarStruct("Translation", list(english_unicode))]),
        ],
    )


def info_plist() -> dict[str, Any]:
    record = f"{NAME} match"
    return {
        "CFBundleVersion": VERSION,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": list(LANGUAGES),
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": "{}.{}".format(*OLDEST_MACOS),
        "NSHighResolutionCapable": True,
        "NSPrincipalClass": "NSApplication",
        "NSSupportsAutomaticGraphicsSwitching": True,
        # Cmd+Q and logging out must arrive as a quit event, so that the last write finishes.
        "NSSupportsSuddenTermination": False,
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": record,
                "CFBundleTypeRole": "Viewer",
                "CFBundleTypeIconFile": f"{NAME}.icns",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [RECORD_TYPE],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": RECORD_TYPE,
                "UTTypeDescription": record,
                "UTTypeConformsTo": ["public.utf8-plain-text"],
                "UTTypeIconFile": f"{NAME}.icns",
                "UTTypeTagSpecification": {
                    "public.filename-extension": [RECORD_ENDING.removeprefix(".")],
                    "public.mime-type": [MIME_TYPE],
                },
            }
        ],
    }
