"use strict";
exports.id = 8516;
exports.ids = [8516];
exports.modules = {

/***/ 48516:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: () => (/* binding */ read)
/* harmony export */ });
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19484);
/* harmony import */ var _xml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77700);


function read(chunks, open) {
    const roots = [];
    (0,_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .readXml */ .k)(chunks, {
        sectionTag: 'class',
        open: ({ attributes }) => open({ name: attributes.filename ?? '', roots }),
        readLine,
        onClose({ name, text }) {
            if (name === 'source')
                roots.push((0,_section_js__WEBPACK_IMPORTED_MODULE_1__/* .checkedPath */ .tU)(text));
        },
    });
}
/** Under a method, coverlet repeats the class's lines, and istanbul gives the line of the declaration. */
function readLine(line, into) {
    const { number, hits } = line.attributes;
    const method = (0,_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .around */ .m)(line, 'method');
    if (!method)
        into.addLine(Number(number), (0,_section_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRun */ .gb)(hits));
    else if (method.attributes.hits)
        into.addCall(Number(number), (0,_section_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRun */ .gb)(method.attributes.hits));
}


/***/ }),

/***/ 2814:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ piecesOf)
/* harmony export */ });
/** What `split` would give for the whole text, one piece at a time. */
function* piecesOf(chunks, separator) {
    let rest = '';
    for (const chunk of chunks) {
        rest += chunk;
        // A long piece is not searched again with each chunk. A separator that lies across two is found later.
        if (chunk.split(separator, 2).length === 1)
            continue;
        const pieces = rest.split(separator);
        rest = pieces.pop();
        yield* pieces;
    }
    yield* rest.split(separator);
}


/***/ }),

/***/ 77700:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ readXml),
/* harmony export */   m: () => (/* binding */ around)
/* harmony export */ });
/* harmony import */ var saxes__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59800);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19484);
/* harmony import */ var _pieces_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2814);



const MAX_DEPTH = 100;
/** The inside of a section that is not wanted never reaches the parser, and that is nearly all of a large report. */
function readXml(chunks, layout) {
    const { parser, isInUnwanted } = parserFor(layout);
    const [opening, closing] = [`<${layout.sectionTag} `, `</${layout.sectionTag}>`];
    let isFirst = true;
    for (const piece of (0,_pieces_js__WEBPACK_IMPORTED_MODULE_1__/* .piecesOf */ .X)(chunks, closing)) {
        const inside = piece.indexOf('>', piece.lastIndexOf(opening)) + 1;
        const upToInside = piece.slice(0, inside);
        // XML allows no blank line before its declaration.
        parser.write(isFirst ? upToInside.trimStart() : closing + upToInside);
        if (!isInUnwanted())
            parser.write(piece.slice(inside));
        isFirst = false;
    }
    parser.close();
}
/** saxes builds no tree, loads no DTD and expands no declared entity. */
function parserFor({ sectionTag, open, readLine, onClose }) {
    const parser = new saxes__WEBPACK_IMPORTED_MODULE_0__/* .SaxesParser */ .wT({ xmlns: false, position: false });
    const stack = [];
    let file;
    const addText = (text) => {
        const element = stack.at(-1);
        if (element)
            element.text ||= text.trim();
    };
    parser.on('opentag', ({ name, attributes }) => {
        const element = { name, attributes, parent: stack.at(-1), text: '' };
        if (stack.push(element) > MAX_DEPTH)
            throw new _section_js__WEBPACK_IMPORTED_MODULE_2__/* .Malformed */ .sG(`it is nested more deeply than the limit of ${MAX_DEPTH}`);
        if (name === sectionTag)
            file = open(element);
        else if (file && name === 'line')
            readLine(element, file);
    });
    parser.on('closetag', ({ name }) => {
        const element = stack.pop();
        if (name === sectionTag)
            file = undefined;
        onClose?.(element);
    });
    parser.on('text', addText);
    parser.on('cdata', addText);
    parser.on('error', ({ message }) => {
        throw new _section_js__WEBPACK_IMPORTED_MODULE_2__/* .Malformed */ .sG(`it is cut off, or is not well-formed XML (${message.replace(/\.$/, '')})`);
    });
    return { parser, isInUnwanted: () => !file && stack.at(-1)?.name === sectionTag };
}
/** The nearest element of that name around it. */
function around({ parent }, name) {
    return !parent || parent.name === name ? parent : around(parent, name);
}


/***/ })

};
;