import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { PDFDocument } from 'pdf-lib';
import { APPS, ROOT } from '../workspace.js';
import { blocksOf, outputPattern, turnsOf } from './readme.js';

/** What the commands must do however they were installed: all that loads files beside the bundle. */
export function testInstalledCommands(project) {
  const json = async (commandLine) => JSON.parse(await project.shell(`${commandLine} --json`));

  test.each(APPS)("the example in $name's README", async ({ folder }) => {
    for (const csv of blocksOf(folder, 'csv')) project.write('questions.csv', csv);
    const turns = blocksOf(folder, 'console').flatMap(turnsOf);
    expect(turns).not.toEqual([]);
    for (const { command, output } of turns) {
      expect((await project.shell(command)).trimEnd()).toMatch(outputPattern(output));
    }
  });

  test('both commands read a PDF', async () => {
    project.write('exam.pdf', await pdfOf(['1. Quanto é 6 × 7?', 'A) 36', 'B) 42', 'C) 48']));
    project.write('key.csv', 'id,key\n1,B\n');
    const { answers } = await json('quaestio solve exam.pdf');
    expect(answers).toMatchObject([{ status: 'verified', option_index: 1 }]);
    const { summary } = await json('quaestio-evaluate exam.pdf --key key.csv');
    expect(summary).toMatchObject({ total: 1, correct: 1 });
  });

  test('a photo is read by OCR, stored, and found by another process', async () => {
    copyFileSync(
      join(ROOT, 'libs/extract/src/fixtures/page.png'),
      join(project.folder, 'page.png'),
    );
    await project.shell('quaestio materials add page.png');
    expect(await project.shell('quaestio materials search animais')).toContain('Peixe');
  });

  test('the web app serves its pages, scripts, styles and fonts', async () => {
    const server = spawn('quaestio', ['web', '--port', '0'], {
      cwd: project.folder,
      env: project.env,
    });
    try {
      const [link] = /http\S+/.exec(await once(server.stdout, 'data'));
      const page = await (await fetch(link)).text();
      const [, assets] = /data-assets="([^"]+)/.exec(page);
      const named = page.match(/(?<=")\/assets\/\w+\/[^"]+/g);
      for (const path of [...named, `${assets}/mathlive/KaTeX_Main-Regular.woff2`]) {
        expect([path, (await fetch(new URL(path, link))).status]).toEqual([path, 200]);
      }
    } finally {
      server.kill();
      await once(server, 'close');
    }
  });

  test('a host parses code and saves a form', async () => {
    const client = new Client({ name: 'installed', version: '1' });
    const { folder: cwd, env } = project;
    await client.connect(new StdioClientTransport({ command: 'quaestio', cwd, env }));
    const call = async (name, input) =>
      (await client.callTool({ name, arguments: input })).structuredContent;
    try {
      const analysis = await call('analyze_code', { language: 'go', code: 'package a\nfunc (' });
      expect(analysis).toMatchObject({ syntax_valid: false });
      const { slug } = await call('crear_formulario', FORM);
      expect(await project.shell('quaestio forms list')).toContain(slug);
    } finally {
      await client.close();
    }
  });
}

const FORM = { title: 'Encuesta', questions: [{ question: '¿Cómo te llamas?', type: 'text' }] };

async function pdfOf(lines) {
  const pdf = await PDFDocument.create();
  pdf.addPage().drawText(lines.join('\n'), { x: 50, y: 700, size: 11, lineHeight: 15 });
  return pdf.save();
}
