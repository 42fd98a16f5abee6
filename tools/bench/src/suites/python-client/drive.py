"""Drives Quaestio with the official Python client, which checks each result against its schema."""

import asyncio
import contextlib
import json
import sys

import httpx2
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

PERCENTAGE = {"question": "Quanto é 15% de 240?"}


def expect(found, wanted):
    if found != wanted:
        raise AssertionError(f"wanted {wanted!r}, found {found!r}")


async def result(client, name, arguments, **options):
    reply = await client.call_tool(name, arguments, **options)
    if reply.is_error:
        raise AssertionError(f"{name}: {reply.content[0].text}")
    return reply.structured_content


async def proves(client):
    answer = await result(client, "solve_question", PERCENTAGE)
    expect((answer["status"], answer["answer"]), ("verified", "36"))


async def reports_progress(client):
    seen = []

    async def on_progress(done, total, _message):
        seen.append((done, total))

    batch = {"questions": [PERCENTAGE, {"question": "Who wrote Hamlet?"}]}
    answers = await result(client, "solve_questions_batch", batch, progress_callback=on_progress)
    expect((answers["verified"], answers["needs_review"]), (1, 1))
    expect(seen[-1:], [(2, 2)])


async def searches(client):
    note = {"document_id": "tides", "title": "Marés", "content": "A Lua puxa o oceano."}
    await result(client, "add_study_material", note)
    found = await result(client, "search_study_material", {"query": "lua"})
    # Before 2026-07-28 a result had to be an object.
    hits = found["result"] if client.protocol_version < "2026" else found
    expect([hit["title"] for hit in hits], ["Marés"])


async def reads_pages(client):
    text = "\n".join(f"{number}. {'Why is the sky blue? ' * 20}" for number in range(1, 301))
    page = await result(client, "parse_questions", {"text": text})
    count = len(page["questions"])
    expect("next_cursor" in page, True)
    while "next_cursor" in page:
        page = await result(client, "read_result_page", {"cursor": page["next_cursor"]})
        count += len(page["items"])
    expect(count, 300)


async def checks_code_and_tests(client):
    analysis = await result(client, "analyze_code", {"language": "py", "code": "eval(input())"})
    expect([issue["code"] for issue in analysis["issues"]], ["PY-EVAL"])
    gate = await result(client, "quality_gate", {"metrics": {"total": 2, "passed": 2}})
    expect(gate["passed"], True)


async def takes_a_quiz(client):
    question = {"question": "¿Cuánto es 7 / 2?", "type": "number", "expected_answer": 3.5}
    form = await result(client, "crear_formulario", {"title": "Prueba", "questions": [question]})
    answer = {"slug": form["slug"], "question_id": 1, "answer_value": "3,5"}
    turn = await result(client, "responder_pregunta", answer)
    report = await result(client, "reporte_sesion", {"session_token": turn["session_token"]})
    expect((report["status"], report["score"]["correct"]), ("completed", 1))


async def is_told_of_mistakes(client):
    expect((await client.call_tool("solve_question", {})).is_error, True)
    try:
        await client.call_tool("no_such_tool", {})
    except MCPError as error:
        return expect(error.error.code, -32602)
    raise AssertionError("an unknown tool was not refused")


CHECKS = [
    proves,
    reports_progress,
    searches,
    reads_pages,
    checks_code_and_tests,
    takes_a_quiz,
    is_told_of_mistakes,
]


@contextlib.asynccontextmanager
async def connect(way, mode):
    async with contextlib.AsyncExitStack() as stack:
        if "url" in way:
            http = httpx2.AsyncClient(headers=way["headers"], timeout=60, trust_env=False)
            await stack.enter_async_context(http)
            server = streamable_http_client(way["url"], http_client=http)
        else:
            server = StdioServerParameters(**way)
        yield await stack.enter_async_context(Client(server, mode=mode))


async def drive(way, mode):
    async with connect(way, mode) as client:
        tools = (await client.list_tools()).tools
        failures = []
        for check in CHECKS:
            try:
                await check(client)
            except Exception as error:
                failures.append(f"{check.__name__}: {error!r}")
        return {
            "version": client.protocol_version,
            "tools": len(tools),
            "checks": len(CHECKS),
            "failures": failures,
        }


print(json.dumps(asyncio.run(drive(**json.load(sys.stdin)))))
