"use strict";
exports.id = 8516;
exports.ids = [8516];
exports.modules = {

/***/ 8516:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sections: () => (/* binding */ sections)
/* harmony export */ });
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7701);
/* harmony import */ var _xml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7700);


function sections(text) {
    const elements = (0,_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .elementsIn */ .p)(text, ['source', 'class']);
    const roots = elements.filter(({ name }) => name === 'source').map((source) => source.text);
    return elements
        .filter(({ name }) => name === 'class')
        .map((each) => ({ name: each.attributes.filename ?? '', roots, read: (into) => readClass(each, into) }));
}
/** Under a method, coverlet repeats the class's lines, and istanbul gives the line of the declaration. */
function readClass(element, into) {
    for (const { name, attributes, parent: method } of (0,_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .elementsInside */ .C)(element, 'method', 'line')) {
        if (name !== 'line')
            continue;
        if (!method)
            into.addLine(Number(attributes.number), (0,_section_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRun */ .gb)(attributes.hits));
        else if (method.attributes.hits)
            into.addCall(Number(attributes.number), (0,_section_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRun */ .gb)(method.attributes.hits));
    }
}


/***/ }),

/***/ 7700:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ elementsInside),
/* harmony export */   p: () => (/* binding */ elementsIn)
/* harmony export */ });
/* harmony import */ var saxes__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9800);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2018);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7701);



/** The elements with those names, in order. saxes loads no DTD and expands no declared entity. */
function elementsIn(markup, names, { fragment = false } = {}) {
    const source = markup.trimStart();
    const parser = new saxes__WEBPACK_IMPORTED_MODULE_0__/* .SaxesParser */ .wT({
        xmlns: false,
        position: false,
        fragment,
    });
    const found = [];
    const open = [];
    const addText = (text) => {
        const element = open.at(-1)?.[0];
        if (element && text.trim())
            element.text = text.trim();
    };
    parser.on('opentag', ({ name, attributes }) => {
        if (!names.includes(name))
            return;
        const element = { name, attributes, parent: open.at(-1)?.[0], content: '', text: '' };
        found.push(element);
        open.push([element, parser.position]);
    });
    parser.on('closetag', ({ name, isSelfClosing }) => {
        if (!names.includes(name))
            return;
        const [element, start] = open.pop();
        if (!isSelfClosing)
            element.content = source.slice(start, source.lastIndexOf('</', parser.position - 1));
    });
    parser.on('text', addText);
    parser.on('cdata', addText);
    try {
        parser.write(source).close();
    }
    catch (error) {
        throw new _section_js__WEBPACK_IMPORTED_MODULE_2__/* .Malformed */ .sG(`it is cut off, or is not well-formed XML (${(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).replace(/\.$/, '')})`);
    }
    return found;
}
function elementsInside({ content }, ...names) {
    return elementsIn(content, names, { fragment: true });
}


/***/ })

};
;