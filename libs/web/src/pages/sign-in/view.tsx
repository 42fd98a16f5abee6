import { Panel } from '../../shell/panel.js';
import { words } from './words.js';

/** It takes a press, so that a mail program that previews the link does not use it up. */
export function InvitationPage({ user }: { user: string }) {
  const say = words();
  return (
    <Panel title={say.signIn} width="narrow">
      <form method="post" class="empty stack">
        <h1>{say.welcome}</h1>
        <p>{say.about(user)}</p>
        <button class="button primary" autofocus>
          {say.signIn}
        </button>
      </form>
    </Panel>
  );
}

export function SpentInvitationPage() {
  const say = words();
  return (
    <Panel title={say.spent} width="narrow">
      <div class="empty stack">
        <h1>{say.spent}</h1>
        <p>{say.askAgain}</p>
        <code>quaestio web invite</code>
      </div>
    </Panel>
  );
}
