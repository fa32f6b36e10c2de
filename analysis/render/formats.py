"""The formats that charts and tables are written in, each with the ending of its files."""

CHART_FORMATS = {"SVG": "svg", "PNG": "png"}
TABLE_FORMATS = {"CSV": "csv", "XLSX": "xlsx", "Markdown": "md", "BBCode": "bbcode.txt"}
CHART_ENDINGS = ("png", "svg", "pdf")  # Of a chart on its own.
