import { ArrowLeft, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { readLocal, writeLocal } from '@/store/local';
import { Button } from '@/ui/controls/button';
import { Segmented } from '@/ui/controls/choices';
import { Empty } from '@/ui/page/layout';
import './print.css';
import { hrefOf, useRoute } from '@/ui/page/route';
import { useTitle } from '@/ui/page/use-title';

/** A choice that is kept in the address, and its control. The default is the first, or the paper last used. */
export function usePrintChoice<T extends string>(
  name: string,
  label: string,
  labels: Readonly<Record<T, string>>,
): [T, ReactNode] {
  const { route, parameters } = useRoute();
  const values = Object.keys(labels) as [T, ...T[]];
  const asked = parameters.get(name)?.toLowerCase() ?? readLocal('app', `${route}/${name}`);
  const chosen = values.find((value) => value === asked) ?? values[0];
  function choose(value: T) {
    if (name === 'paper') writeLocal('app', `${route}/${name}`, value);
    location.replace(hrefOf(route, { ...Object.fromEntries(parameters), [name]: value }));
  }
  return [
    chosen,
    <Segmented
      key={name}
      label={label}
      hideLabel
      options={values.map((value) => ({ value, label: labels[value] }))}
      value={chosen}
      onChange={choose}
    />,
  ];
}

interface Props {
  title: string;
  /** The route of the panel that it belongs to. */
  back: string;
  choices: ReactNode;
  /** What will come out of the printer, and for whom. */
  summary: ReactNode;
  /** Stays in view under the toolbar. */
  notice?: ReactNode;
  /** Why there is nothing to print, if so. */
  nothing?: string | false;
  children: ReactNode;
}

/** A preview under a toolbar that does not print. */
export function PrintPage({ title, back, choices, summary, notice, nothing, children }: Props) {
  useTitle(`${title} · Skein`);
  return (
    <main className="print-page">
      <div className="top-0 z-10 flex flex-wrap items-center gap-x-3 gap-y-2 border-b bg-rail px-4 phone:px-2 py-2 lg:sticky print:hidden">
        <a className="button" href={hrefOf(back)}>
          <ArrowLeft />
          Back
        </a>
        <h1 className="mr-auto text-2xl phone:flex-1 phone:text-xl">{title}</h1>
        <div className="contents phone:*:order-1 phone:*:w-full">{choices}</div>
        <Button look="primary" icon={Printer} disabled={Boolean(nothing)} onClick={() => print()}>
          Print
        </Button>
        <div className="flex basis-full flex-col gap-1 phone:order-2 empty:hidden">{notice}</div>
      </div>
      {nothing ? (
        <div className="p-6">
          <Empty>{nothing}</Empty>
        </div>
      ) : (
        <>
          <div className="mx-auto flex max-w-5xl flex-col gap-2 px-4 pt-4 text-center text-soft print:hidden">
            {summary}
          </div>
          {children}
        </>
      )}
    </main>
  );
}
