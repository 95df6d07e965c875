// Requests to the app's server, whose failures come back as sentences for the user.

export async function ask(address, options = {}) {
  const offline = () => {
    throw new Error(document.body.dataset.offline);
  };
  const headers = { Accept: "application/json" };
  const response = await fetch(address, { method: "POST", headers, ...options }).catch(offline);
  const answer = await response.json().catch(offline);
  if (!response.ok) throw new Error(answer.error);
  return answer;
}
