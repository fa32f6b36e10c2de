from matplotlib.text import Text


def words_on(figure):
    return " ".join(text.get_text() for text in figure.findobj(Text) if text.get_text())
