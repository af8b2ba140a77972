"""The JSON of a card or a lorebook: bare, in a PNG's text, or in a CHARX zip.

Only that part of a picture or a zip is read, and never more of it than the limit.
"""

import base64
import json
import struct
import zlib
from io import BufferedReader, FileIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, is_zipfile

from solo.core.errors import BadInput
from solo.core.files import decode, read_text, within

LARGEST_CARD = 32 * 2**20
MOST_VALUES = 1_000_000
MOST_CHUNKS = 100_000
LARGEST_INDEX = 4 * 2**20
_PNG = b"\x89PNG\r\n\x1a\n"
_OTHER_PICTURES = (b"\xff\xd8\xff", b"RIFF", b"GIF8")


def read_json(path: Path) -> dict[str, Any]:
    try:
        text = _text(path)
        if sum(map(text.count, ",[{")) > MOST_VALUES:
            raise BadInput(f"{path} is over the limit of {MOST_VALUES:,} values.")
        data = json.loads(text, strict=False)
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror or error}.") from None
    except json.JSONDecodeError as error:
        raise BadInput(f"{path}, line {error.lineno}: not valid JSON ({error.msg}).") from None
    except (ValueError, RecursionError):
        raise BadInput(f"{path} holds no readable JSON.") from None
    if not isinstance(data, dict):
        raise BadInput(f"{path} should hold a JSON object.")
    return data


def _text(path: Path) -> str:
    if path.is_file():
        with path.open("rb") as file:
            if (start := file.read(len(_PNG))) == _PNG:
                return decode(_from_picture(file, path), path)
        if start.startswith(b"PK") or is_zipfile(path):
            return decode(_from_zip(path), path)
        if start.startswith(_OTHER_PICTURES):
            raise BadInput(f"{path} is not JSON, PNG or CHARX. Export the card as one of those.")
    return read_text(path, LARGEST_CARD)


def _from_picture(file: BufferedReader, path: Path) -> bytes:
    """The card in a PNG's text chunks, read directly as `Image.text` would decode every pixel."""
    from PIL import PngImagePlugin

    PngImagePlugin.MAX_TEXT_CHUNK = LARGEST_CARD
    png = PngImagePlugin.PngStream(file)
    try:
        for _ in range(MOST_CHUNKS):
            kind, start, length = png.read()
            if kind == b"IEND":
                break
            if kind in (b"tEXt", b"zTXt", b"iTXt"):
                if length > LARGEST_CARD:
                    raise ValueError
                png.call(kind, start, length)
            file.seek(start + length + 4)
        else:
            raise BadInput(f"{path} is over the limit of {MOST_CHUNKS:,} chunks.")
    except ValueError:
        raise BadInput(f"The text in {path} is larger than the limit of 32 MB.") from None
    except (OSError, SyntaxError, struct.error):
        if not png.im_text:
            raise BadInput(f"{path} is a damaged picture, with no card to be found.") from None
    texts = {key.lower(): value for key, value in png.im_text.items()}
    if not (packed := texts.get("ccv3") or texts.get("chara")):
        raise BadInput(f"{path} is a picture with no character card in it.")
    return base64.b64decode(packed + "==")


class _Zip(FileIO):
    """A file that caps each read, since `zipfile` reads a whole index at once, however long."""

    most = LARGEST_INDEX

    def read(self, size: int | None = -1) -> bytes:
        if size and size > self.most:
            raise BadZipFile("its list of files is over the limit of 4 MB")
        return super().read(size)


def _from_zip(path: Path) -> bytes:
    try:
        with _Zip(path) as file, ZipFile(file) as archive:
            file.most = 2 * LARGEST_CARD
            cards = [n for n in archive.namelist() if n.lower().rpartition("/")[2] == "card.json"]
            if not cards:
                raise BadZipFile("it has no card.json in it")
            member = archive.getinfo(min(cards, key=len))
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile("it is not zipped in the ordinary way, with deflate")
            with archive.open(member) as card:
                return within(card.read(LARGEST_CARD + 1), LARGEST_CARD, path / member.filename)
    except (BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise BadInput(f"{path} cannot be read as a CHARX card: {error}.") from None
