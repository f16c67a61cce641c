import openpyxl
import pytest
import python_calamine
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow

from wordindex import InputError
from wordindex.core.languages import LANGUAGES
from wordindex.ingest.formats.reading import ReadingOptions, read_list

ROWS = [["My words"], [], ["Word", "Count"], ["cog", 12], ["café", 3], [True, 1]]


def read(book, path):
    book.save(str(path))
    return read_list(str(path), LANGUAGES["en"], ReadingOptions())


def xlsx(**sheets):
    book = openpyxl.Workbook()  # Its first sheet stays empty.
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def ods(rows):
    book, table = OpenDocumentSpreadsheet(), Table(name="Words")
    book.spreadsheet.addElement(table)
    for row in rows:
        add_row(table, [text_cell(str(value).replace("True", "true")) for value in row])
    return book, table


def text_cell(text):
    return TableCell(valuetype="string", stringvalue=text)


def add_row(table, cells, repeats=1):
    table.addElement(row := TableRow(numberrowsrepeated=repeats))
    for cell in cells:
        row.addElement(cell)


def test_both_kinds_give_words_and_scores_however_far_their_empty_cells_reach(tmp_path):
    excel, (open_document, table) = xlsx(Words=ROWS), ods(ROWS)
    excel["Words"]["XFD1048576"].number_format = "0.00"
    add_row(table, [TableCell(numbercolumnsrepeated=1024)], repeats=1_000_000)
    for book, name in ((excel, "a.xlsx"), (open_document, "a.ods")):
        assert list(read(book, tmp_path / name).listing.blocks()) == [(["cog", "café", "true"], [12, 3, 1])]


def test_the_first_visible_sheet_with_words_is_read_and_named(tmp_path):
    book = xlsx(Old=[["emu"]], Marks=[[1, 2]], Spring=[["cat"]], Summer=[["dog"]])
    book["Old"].sheet_state = "hidden"
    found = read(book, tmp_path / "a.xlsx")
    assert (found.listing.spellings(), found.columns) == (["cat"], 'sheet "Spring"')
    assert found.notices[0].endswith('and not "Summer".')


def test_hidden_words_alone_are_none(tmp_path):
    book = xlsx(Old=[["emu"]])
    book["Old"].sheet_state = "hidden"
    with pytest.raises(InputError, match="no visible sheet with words"):
        read(book, tmp_path / "a.xlsx")


def test_a_huge_sparse_sheet_is_refused_before_it_is_loaded(tmp_path, monkeypatch):
    excel, (open_document, table) = xlsx(Words=[["cat"]]), ods([["cat"]])
    excel["Words"]["ZZ100000"] = "stray"
    add_row(table, [TableCell()], repeats=99_998)
    add_row(table, [TableCell(numbercolumnsrepeated=701), text_cell("stray")])
    monkeypatch.setattr(python_calamine, "CalamineWorkbook", None)
    for book, name in ((excel, "a.xlsx"), (open_document, "a.ods")):
        with pytest.raises(InputError, match="spans 100,000 rows and 702 columns"):
            read(book, tmp_path / name)
