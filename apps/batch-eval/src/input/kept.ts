// What is held of a large file's rows, whose texts go to the spill.
import type { Question } from '@quaestio/contracts';
import type { DatasetItem, GivenResponse } from '@quaestio/extract';
import { spill } from '../scoring/spill.js';

/** Reading a text back costs more than holding it, until there are this many. */
const HELD = 5_000;

/** Gives the same value again while the same address is asked for. */
function lastRead<Value>(): (address: number) => Value {
  let last: { address: number; value: Value } | undefined;
  return (address) => {
    if (last?.address !== address)
      last = { address, value: JSON.parse(spill.get(address)) as Value };
    return last.value;
  };
}

const responseAt = lastRead<GivenResponse>();
const itemAt = lastRead<DatasetItem>();

class KeptResponse implements GivenResponse {
  others: GivenResponse[] | undefined;

  constructor(private readonly address: number) {}

  get text() {
    return responseAt(this.address).text;
  }
  get option_index() {
    return responseAt(this.address).option_index;
  }
  get confidence() {
    return responseAt(this.address).confidence;
  }
  get failure() {
    return responseAt(this.address).failure;
  }
  get harness() {
    return responseAt(this.address).harness;
  }
}

type Labels = Pick<DatasetItem, 'language' | 'category' | 'difficulty'>;

class KeptItem implements DatasetItem {
  constructor(
    private readonly address: number,
    public id: string,
    private readonly labels: Labels,
  ) {}

  get language() {
    return this.labels.language;
  }
  get category() {
    return this.labels.category;
  }
  get difficulty() {
    return this.labels.difficulty;
  }

  get question(): Question {
    return itemAt(this.address).question;
  }
  get place() {
    return itemAt(this.address).place;
  }
  get form() {
    return itemAt(this.address).form;
  }
  get isLabelled() {
    return itemAt(this.address).isLabelled;
  }
  get isUnordered() {
    return itemAt(this.address).isUnordered;
  }
}

export function responseKeeper(): (given: GivenResponse) => GivenResponse {
  let count = 0;
  return (given) => (++count <= HELD ? given : new KeptResponse(spill.put(JSON.stringify(given))));
}

export function itemKeeper(): (item: DatasetItem) => DatasetItem {
  let count = 0;
  const labels = new Map<string, Labels>();
  return (item) => {
    const isOfAClass = item.version ?? item.annulled ?? item.isBare;
    if (++count <= HELD || isOfAClass) return item;
    const { id, language, category, difficulty } = item;
    const key = JSON.stringify([language, category, difficulty]);
    const shared = labels.get(key) ?? { language, category, difficulty };
    labels.set(key, shared);
    return new KeptItem(spill.put(JSON.stringify(item)), id, shared);
  };
}
