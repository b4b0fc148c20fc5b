"""Exactly what is fetched. To change a version, put its number here: the error then gives the new hash."""

from typing import Literal, NamedTuple


class Pin(NamedTuple):
    client: Literal["npm", "pip"]
    name: str
    version: str
    sha256: str

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


PYTHON = "3.14"
ABI = "2026_0"
"""Both are Pyodide's, and choose the wheels."""

PINS = {
    pin.name: pin
    for pin in (
        Pin("npm", "pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"),
        Pin("npm", "highs", "1.15.4", "a4a0b519778019c0ac31a66358348e4361afc5576576cad782e606633281def1"),
        Pin("pip", "attrs", "26.1.0", "c647aa4a12dfbad9333ca4e71fe62ddc36f4e63b2d260a37a8b83d2f043ac309"),
        Pin("pip", "babel", "2.19.0", "6d49734aed1d595b2c065d012174df8c83964692f26fc461702281634dd7555b"),
        Pin(
            "pip",
            "fluent.runtime",
            "0.4.0",
            "51fd02582c2363e1106d7051642967a1b7f406dd9c317bd4600a73ede40c5146",
        ),
        Pin(
            "pip",
            "fluent.syntax",
            "0.19.0",
            "b352b3475fac6c6ed5f06527921f432aac073d764445508ee5218aeccc7cc5c4",
        ),
        Pin("pip", "msgspec", "0.23.0", "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"),
        Pin("pip", "numpy", "2.6.0", "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"),
        Pin("pip", "pytz", "2026.6", "7fed3fee8fd6bd4a2b7b75a8d56021d0624127bf69bd5691f115db929ac570b3"),
        Pin(
            "pip",
            "typing-extensions",
            "4.16.0",
            "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8",
        ),
    )
}
