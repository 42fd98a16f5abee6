import {
  AddedMaterialSchema,
  AddMaterialRequestSchema,
  MaterialListSchema,
  RemovedMaterialSchema,
  SearchHitSchema,
  SearchRequestSchema,
} from '@quaestio/contracts';
import { MaterialName } from '@quaestio/contracts/internal';
import * as v from 'valibot';
import { defineTool, LOCAL_READ, PROVIDER_READ, type ToolGroup } from './tool.js';

const addStudyMaterial = defineTool({
  name: 'add_study_material',
  title: 'Add study material',
  description:
    'Stores notes or a document, to be searched and to support later answers. Give one of content, path (PDF, DOCX, Markdown, text or an image) ' +
    'and attachment. It is kept across sessions, and the same document_id replaces it. Not for a question to solve.',
  annotations: { ...PROVIDER_READ, readOnlyHint: false, destructiveHint: true },
  input: AddMaterialRequestSchema,
  output: AddedMaterialSchema,
  run: (request, { quaestio, call }) => quaestio.materials.add(request, call),
});

const searchStudyMaterial = defineTool({
  name: 'search_study_material',
  title: 'Search study materials',
  description:
    'Finds the passages of the stored study materials that best match a query in Portuguese, Spanish or English, best first, each with a citation. ' +
    'Accents are optional. It does not search the web, and solve_question already searches by itself.',
  annotations: PROVIDER_READ,
  input: SearchRequestSchema,
  output: v.array(SearchHitSchema),
  async run(request, { quaestio, call, notice }) {
    const { hits, warnings } = await quaestio.materials.search(request, call);
    warnings.forEach(notice);
    return hits;
  },
});

const listStudyMaterials = defineTool({
  name: 'list_study_materials',
  title: 'List study materials',
  description:
    'Lists the stored study materials with their ids, titles and sizes. It gives none of their text: for that, call search_study_material.',
  annotations: LOCAL_READ,
  input: v.object({}),
  output: MaterialListSchema,
  run: (_input, { quaestio }) => quaestio.materials.list(),
});

const removeStudyMaterial = defineTool({
  name: 'remove_study_material',
  title: 'Remove study material',
  description:
    'Deletes one stored document for good; removed is false if there was none with that id. The file that it came from is not touched. ' +
    'Not needed before replacing a document.',
  annotations: { ...LOCAL_READ, readOnlyHint: false, destructiveHint: true },
  input: v.object({ document_id: MaterialName }),
  output: RemovedMaterialSchema,
  run: ({ document_id }, { quaestio, call }) => quaestio.materials.remove(document_id, call),
});

export const KNOWLEDGE: ToolGroup = {
  name: 'knowledge',
  tools: [addStudyMaterial, searchStudyMaterial, listStudyMaterials, removeStudyMaterial],
  features: ({ providers }) => [
    'study_materials',
    'lexical_search',
    ...(providers.EMBEDDING ? ['semantic_search'] : []),
  ],
};
