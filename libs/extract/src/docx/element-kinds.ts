const names = (list: string) => new Set(list.trim().split(/\s+/));

/** Elements that show nothing. */
export const MARKERS = names(`
  pPr rPr sdtPr sdtEndPr smartTagPr customXmlPr sectPr tblPr tblPrEx tblGrid trPr tcPr
  bookmarkStart bookmarkEnd proofErr permStart permEnd lastRenderedPageBreak softHyphen
  commentRangeStart commentRangeEnd commentReference annotationRef footnoteRef endnoteRef
  moveFromRangeStart moveFromRangeEnd moveToRangeStart moveToRangeEnd
  customXmlInsRangeStart customXmlInsRangeEnd customXmlDelRangeStart customXmlDelRangeEnd`);

/** Elements that show what they hold, and no more. */
export const WRAPPERS = names('ins moveTo hyperlink smartTag customXml sdt sdtContent');

/** What is gone once tracked changes are accepted. */
export const REMOVED = names('del moveFrom delText delInstrText');
