import type { OpReply } from '../../contract/ops.ts';
import { ask } from '../bridge/ask.ts';
import { useLoaded } from '../bridge/use-loaded.ts';
import { count } from '../format/words.ts';
import { FormFrame } from '../shell/form-page.tsx';
import { Code } from '../ui/code.tsx';
import { Problem } from '../ui/problem.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { Diagnostics } from './diagnostics.tsx';

const load = () => ask('about', {});

function Facts({ version, booksCommit, hosted }: OpReply<'about'>) {
  return (
    <>
      <div className="card">
        <div className="field">
          Version <span className="quiet">{version}</span>
        </div>
        <div className="field">
          The books were built from commit <code className="quiet">{booksCommit ?? 'unknown'}</code>
        </div>
      </div>
      <Diagnostics />
      <h2>Compared with saybooks.io</h2>
      {hosted.length === 0 && (
        <p className="quiet">
          Once you sign in to books on saybooks.io, this lists the tools that they have and hostel’s own books
          lack.
        </p>
      )}
      {hosted.map(({ server, lacking, problem }) =>
        problem ? (
          <Problem key={server} text={problem} />
        ) : (
          <Code
            key={server}
            label={`${server} has ${count(lacking.length, 'tool')} that hostel’s own books lack`}
            text={lacking.join(', ')}
          />
        ),
      )}
    </>
  );
}

export function AboutPage() {
  const { value, problem } = useLoaded(load);
  return (
    <FormFrame title="About hostel" problem={problem}>
      {value ? <Facts {...value} /> : !problem && <Spinner />}
    </FormFrame>
  );
}
