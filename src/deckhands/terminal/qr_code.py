"""A QR code in block characters."""

import io

import segno


def qr_text(link: str) -> str:
    """Its light squares are drawn, which suits a dark terminal; phones read the inverse too."""
    text = io.StringIO()
    segno.make_qr(link, error="l", boost_error=False).terminal(text, border=2, compact=True)
    return text.getvalue()
