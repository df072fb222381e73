import type { Child, Html } from "@/views/html.ts";

/** The fields that a form carries unseen; one with no value is left out. */
export type Fields = Record<string, string | number | undefined>;

interface FormProps {
  action: string;
  id?: string;
  class?: string;
  fields?: Fields;
  /**
   * The idempotency key, on a form that creates something or may be a new player's first request.
   */
  idempotencyKey?: string;
  /** Set if it can hold a file, to the name of the bar that shows how much has been sent. */
  multipart?: string;
  /**
   * Set if the page must be reloaded afterwards, because more changes than the response renders.
   */
  reloads?: boolean;
  children: Child;
}

interface PostButtonProps extends Omit<FormProps, "multipart"> {
  label?: string;
  description?: string;
  autofocus?: boolean;
}

/** Renders a form that htmx posts, so that a failure leaves the page; without htmx the browser does. */
export function Form(props: FormProps): Html {
  const { action, fields, idempotencyKey, multipart, reloads, children } = props;
  return (
    <form
      id={props.id}
      class={props.class}
      method="post"
      action={action}
      enctype={multipart ? "multipart/form-data" : undefined}
      hx-post={action}
      data-reloads={reloads ? "" : undefined}
    >
      {idempotencyKey && (
        <input type="hidden" name="press" value={idempotencyKey} hx-morph-skip="" />
      )}
      <Hidden fields={fields} />
      {children}
      {multipart && <progress hidden aria-label={multipart}></progress>}
    </form>
  );
}

/** Renders one button that posts some fields. */
export function PostButton(
  { class: kind = "button", label, description, autofocus, children, ...form }: PostButtonProps,
): Html {
  return (
    <Form {...form}>
      <button
        type="submit"
        class={kind}
        aria-label={label}
        aria-description={description}
        autofocus={autofocus}
      >
        {children}
      </button>
    </Form>
  );
}

/** Renders the fields that a form carries unseen. */
export function Hidden({ fields = {} }: { fields?: Fields }): Html {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return <>{given.map(([name, value]) => <input type="hidden" name={name} value={value} />)}</>;
}
