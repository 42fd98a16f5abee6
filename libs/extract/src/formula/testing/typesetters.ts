import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler';

/** Each sets "1. Compute FORMULA now." and so on, with every second formula in display style. */
export const TYPESETTERS = {
  typst: (formulas) => {
    const items = formulas.map(
      ({ typst }, index) =>
        `${index + 1}\\. Compute $${index % 2 ? `display(${typst})` : typst}$ now.`,
    );
    const mainFileContent = `#set par(spacing: 4em)\n${items.join('\n\n')}`;
    return NodeCompiler.create().pdf({ mainFileContent });
  },
  pdflatex: (formulas) => pdflatex(numbered(formulas)),
  'latin-modern': (formulas) =>
    pdflatex(numbered(formulas), '\\usepackage[T1]{fontenc}\\usepackage{lmodern}'),
  times: (formulas) => pdflatex(numbered(formulas), '\\usepackage{mathptmx}'),
  libreoffice,
};

function numbered(formulas) {
  return formulas.map(
    ({ tex }, index) => `Compute $${index % 2 ? '\\displaystyle ' : ''}${tex}$ now.`,
  );
}

export function pdflatex(items, preamble = '') {
  const list = items.map((item) => `\\item ${item}`).join('\n');
  const source = `\\documentclass[11pt]{article}\\usepackage{amsmath}${preamble}
    \\usepackage[margin=3cm]{geometry}\\pagestyle{empty}
    \\begin{document}\\begin{enumerate}${list}\\end{enumerate}\\end{document}`;
  return converted('sheet.tex', source, () => [
    ['pdflatex', '-interaction=batchmode', 'sheet.tex'],
  ]);
}

function libreoffice(formulas) {
  const paragraphs = formulas.map(
    ({ star }, index) =>
      `<text:p>${index + 1}. Compute <draw:frame  text:anchor-type="as-char">` +
      '<draw:object><math xmlns="http://www.w3.org/1998/Math/MathML"><semantics><mi>x</mi>' +
      `<annotation encoding="StarMath 5.0">${star.replaceAll('<', '&lt;')}</annotation>` +
      '</semantics></math></draw:object></draw:frame> now.</text:p>',
  );
  const namespaces = ['office', 'text', 'style', 'draw:drawing'].map((name) => {
    const [prefix, part = prefix] = name.split(':');
    return `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${part}:1.0"`;
  });
  const source = `<?xml version="1.0" encoding="UTF-8"?>
    <office:document ${namespaces.join(' ')} office:version="1.3"
      office:mimetype="application/vnd.oasis.opendocument.text">
    <office:body><office:text>${paragraphs.join('<text:p/>')}</office:text></office:body></office:document>`;
  // LibreOffice gives a formula its own size only when it imports one.
  return converted('sheet.fodt', source, (folder) => {
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
    const convert = ['soffice', profile, '--headless', '--convert-to'];
    return [
      [...convert, 'docx', 'sheet.fodt'],
      [...convert, 'pdf', 'sheet.docx'],
    ];
  });
}

function converted(name, source, commandsIn) {
  const folder = mkdtempSync(join(tmpdir(), 'quaestio-typeset-'));
  try {
    writeFileSync(join(folder, name), source);
    for (const [program, ...args] of commandsIn(folder))
      execFileSync(program, args, { cwd: folder, stdio: 'ignore' });
    return readFileSync(join(folder, 'sheet.pdf'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
